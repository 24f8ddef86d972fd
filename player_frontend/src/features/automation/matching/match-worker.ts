import { createJobHandler, type JobReply, type JobRequest } from "./jobs";

const reply = (message: JobReply): void => postMessage(message);
const handle = createJobHandler(reply, () => performance.now());

addEventListener("message", (event: MessageEvent<JobRequest>) => handle(event.data));
reply({ type: "progress" });
