import { OperatorError, reasonOf } from "../operator-error";
import { copyDatabase, listTables } from "./copy";
import { openDatabase, type Database } from "./database";
import { existingSqliteFile } from "./sqlite";

/** Returns the number of rows of each table. The SQLite file keeps its own. */
export async function moveToPostgres(data: string, url: string): Promise<Map<string, number>> {
  existingSqliteFile(data);
  const source = await openDatabase({ data });
  let target: Database | undefined;
  try {
    target = await openDatabase({ data, database: url });
    return await copyDatabase(source, target, await listTables(source));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Nothing was copied (${reasonOf(error)}): mend that, and run this again.`,
    );
  } finally {
    await Promise.all([source.destroy(), target?.destroy()]);
  }
}
