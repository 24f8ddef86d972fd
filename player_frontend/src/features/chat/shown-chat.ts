import { useChatStore } from "../../stores/chat-store";
import { createPacedView } from "../../stores/paced-view";

/** A flood arrives a message at a time, and must not cost a render each. */
export const useShownChat = createPacedView(useChatStore, (state) => state);
