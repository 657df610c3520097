/** The topic that stands for all others, when events may have been missed. */
export const EVERYTHING = "everything";

/** On a reply from /rpc: the topics that its answer was read from. */
export const TOPICS_HEADER = "x-topics";
