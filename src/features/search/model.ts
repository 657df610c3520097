export const SEARCH_MIN_LENGTH = 2;
export const SEARCH_MAX_LENGTH = 200;
export const RESULTS_PER_KIND = 5;
export const WORK_RESULTS_PER_KIND = 15;
