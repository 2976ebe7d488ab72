// These stand apart, so that a bundle of them alone needs no rules and no reader.

import * as scoring from "../game/score.ts";
import { ofValues } from "../words/en/values.ts";
import { inEnglish } from "./english.ts";

export const numPerfectMatches = inEnglish(scoring.numPerfectMatches, [ofValues]);
export const numWrongPlaceMatches = inEnglish(scoring.numWrongPlaceMatches, [ofValues]);
export const score = inEnglish(scoring.score, [ofValues]);
