export const RESET = "\x1b[0m";

/** The attributes that each SGR code switches off. */
const CANCELS: Readonly<Record<number, readonly number[]>> = {
  22: [1, 2],
  23: [3],
  24: [4],
  25: [5, 6],
  27: [7],
  28: [8],
  29: [9],
};

/** The colours and attributes in force, so that each line can restate those that it inherits. */
export class Style {
  /** SGR parameters, or empty for the default. */
  foreground = "";
  background = "";
  /** Bit `n` is set while SGR `n`, from 1 to 9, is in force. */
  private attributes = 0;

  get isDefault(): boolean {
    return this.attributes === 0 && this.foreground === "" && this.background === "";
  }

  has(attribute: number): boolean {
    return (this.attributes & (1 << attribute)) !== 0;
  }

  /** The sequence that leads from the default style to this one. */
  toSgr(): string {
    const codes: (string | number)[] = [];
    for (let code = 1; code <= 9; code++) if (this.has(code)) codes.push(code);
    if (this.foreground) codes.push(this.foreground);
    if (this.background) codes.push(this.background);
    return codes.length === 0 ? "" : `\x1b[${codes.join(";")}m`;
  }

  apply(parameters: string): void {
    const fields = parameters.split(";");
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] ?? "";
      const code = Number.parseInt(field, 10) || 0;
      if (code !== 38 && code !== 48 && code !== 58) {
        this.applyCode(field === "4:0" ? 24 : code);
        continue;
      }
      const length = field.includes(":") ? 1 : Number(fields[index + 1]) === 2 ? 5 : 3;
      if (index + length > fields.length) return;
      const colour = fields.slice(index, index + length).join(";");
      if (code === 38) this.foreground = colour;
      if (code === 48) this.background = colour;
      index += length - 1;
    }
  }

  private applyCode(code: number): void {
    if (code === 0) {
      this.attributes = 0;
      this.foreground = this.background = "";
    } else if (code <= 9) this.attributes |= 1 << code;
    else if (code === 39) this.foreground = "";
    else if (code === 49) this.background = "";
    else if ((code >= 30 && code <= 37) || (code >= 90 && code <= 97)) this.foreground = `${code}`;
    else if ((code >= 40 && code <= 47) || (code >= 100 && code <= 107))
      this.background = `${code}`;
    else for (const attribute of CANCELS[code] ?? []) this.attributes &= ~(1 << attribute);
  }
}
