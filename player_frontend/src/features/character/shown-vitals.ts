import { useCharacterStore } from "../../stores/character-store";
import { createPacedView } from "../../stores/paced-view";

export const useShownVitals = createPacedView(useCharacterStore, ({ vitals }) => vitals);
