import type { Stage } from "~/features/clients/model";

type Founder = {
  name: string;
  business: string;
  /** Where she stands today. */
  stage: Stage;
  hoursAgo: number;
};

const days = (count: number) => count * 24;
const founder = (name: string, business: string, stage: Stage, hoursAgo: number): Founder => ({
  name,
  business,
  stage,
  hoursAgo,
});

/** Invented people, oldest enquiry first. */
export const sampleFounders: Founder[] = [
  founder("Hana Weiss", "Weiss & Field", "active", days(340)),
  founder("Greta Olander", "Olander Interiors", "churned", days(310)),
  founder("Tessa Okafor", "Okafor Legal", "active", days(262)),
  founder("Marisol Vega", "Vega Bridal", "active", days(231)),
  founder("Joy Adeyemi", "Brightside Doulas", "paused", days(204)),
  founder("Ingrid Sørlie", "Fjell Knitwear", "active", days(178)),
  founder("Wren Calloway", "Calloway Books", "churned", days(160)),
  founder("Anjali Mehta", "Mehta Financial Coaching", "active", days(133)),
  founder("Celeste Dubois", "Maison Celeste", "active", days(110)),
  founder("Noor Haddad", "Saffron Table Catering", "active", days(86)),
  founder("Paige Lindgren", "Lindgren Photography", "paused", days(74)),
  founder("Keiko Arai", "Arai Acupuncture", "active", days(61)),
  founder("Lucy Tran", "Little Fern Nursery", "active", days(43)),
  founder("Zoë Papadakis", "Thalassa Swimwear", "active", days(29)),
  founder("Imani Brooks", "Brooks People Partners", "lead", days(21)),
  founder("Rosa Delgado", "Sobremesa", "onboarding", days(11)),
  founder("Adaeze Nwosu", "Nwosu Architects", "onboarding", days(10)),
  founder("Camille Arden", "Arden Ceramics", "assessment_completed", days(9)),
  founder("Leah Brennan", "Harbor Speech Therapy", "assessment_completed", days(8)),
  founder("Sofia Marchetti", "Marchetti Travel", "assessment_completed", days(7)),
  founder("Odile Fontaine", "Fontaine Fleurs", "assessment_scheduled", 90),
  founder("Simone Achebe", "Achebe Events", "assessment_scheduled", 70),
  founder("Margot Ellery", "Ellery Editorial", "lead", 53),
  founder("Bea Lindqvist", "North Loom", "assessment_scheduled", 45),
  founder("Farah Nasser", "Nasser Tutoring", "assessment_scheduled", 31),
  founder("Yuki Brandt", "Brandt Pilates", "assessment_scheduled", 22),
  founder("Talia Rosen", "Juniper Skin Studio", "lead", 9),
  founder("Elena Marsh", "Marsh Botanicals", "assessment_scheduled", 2),
];
