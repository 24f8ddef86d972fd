import type { Reader } from "../dialect";
import { defined, Fields } from "../fields";

const TYPES = ["sound", "music", "video"] as const;

function filter(fields: Fields) {
  const type = fields.text("type")?.toLowerCase();
  return {
    type: TYPES.find((known) => known === type),
    tag: fields.text("tag"),
    key: fields.text("key"),
    priority: fields.number("priority"),
  };
}

/** The shapes are ours already, but for numbers and flags sent as text. */
export const mediaReaders: Record<string, Reader> = {
  "client.media.default": (data, model) => {
    const url = new Fields(data).text("url");
    if (url) model.emit("Client.Media.Default", { url });
  },
  "client.media.load": (data, model) => {
    const fields = new Fields(data);
    const name = fields.text("name");
    if (name) model.emit("Client.Media.Load", defined({ name, url: fields.text("url") }));
  },
  "client.media.play": (data, model) => {
    const fields = new Fields(data);
    const name = fields.text("name");
    if (!name) return;
    const play = {
      name,
      ...filter(fields),
      url: fields.text("url"),
      caption: fields.text("caption"),
      volume: fields.number("volume"),
      loops: fields.number("loops"),
      continue: fields.flag("continue"),
      fadein: fields.number("fadein"),
      fadeout: fields.number("fadeout"),
      start: fields.number("start"),
      finish: fields.number("finish"),
    };
    model.emit("Client.Media.Play", defined(play));
  },
  "client.media.stop": (data, model) => {
    const fields = new Fields(data);
    model.emit("Client.Media.Stop", defined({ name: fields.text("name"), ...filter(fields) }));
  },
};
