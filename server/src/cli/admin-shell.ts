import type { AdminRole } from "@maid/shared/protocol";
import { AuditLog, SHELL } from "../admin/audit-log";
import { AdminAccounts } from "../admin/auth/admin-accounts";
import { HttpError } from "../http/errors";
import { OperatorError } from "../operator-error";
import { openDatabase, type StorageLocation } from "../storage/database";
import { existingSqliteFile, sqliteFile } from "../storage/sqlite";
import { readPassword } from "./read-password";

async function withAdmins(
  location: StorageLocation,
  work: (admins: AdminAccounts, audit: AuditLog) => Promise<void>,
): Promise<void> {
  const db = await openDatabase(location);
  try {
    await work(new AdminAccounts(db, Date.now), new AuditLog(db, Date.now));
  } catch (error) {
    throw error instanceof HttpError ? new OperatorError(error.message) : error;
  } finally {
    await db.destroy();
  }
}

export function addAdmin(location: StorageLocation, name: string, role: AdminRole): Promise<void> {
  return withAdmins(location, async (admins, audit) => {
    if (await admins.byName(name)) {
      throw new OperatorError(
        `There is already an admin ${name}: to set their password, use "maid admin reset-password".`,
      );
    }
    const password = await readPassword(process.stdin, process.stderr);
    const { username } = await admins.add({ username: name, password, role });
    await audit.record(SHELL, "adminAdd", username, role);
    // A forgotten --data is the usual reason why a new admin cannot sign in.
    const place = location.database ? "the PostgreSQL database" : sqliteFile(location.data);
    console.log(`Added ${username}, with the role ${role}, to ${place}.`);
  });
}

export async function resetPassword(location: StorageLocation, name: string): Promise<void> {
  if (!location.database) existingSqliteFile(location.data);
  await withAdmins(location, async (admins, audit) => {
    const admin = await admins.byName(name);
    if (!admin) throw new OperatorError(`There is no admin ${name}: "maid admin list" names them.`);
    await admins.setPassword(admin.id, await readPassword(process.stdin, process.stderr));
    await audit.record(SHELL, "adminPassword", admin.username);
    console.log(`Set the password of ${admin.username}, and signed them out everywhere.`);
  });
}

export async function listAdmins(location: StorageLocation): Promise<void> {
  if (!location.database) existingSqliteFile(location.data);
  await withAdmins(location, async (admins) => {
    const lines = (await admins.list()).map(({ username, role }) => `${username}\t${role}`);
    console.log(lines.join("\n") || 'There is no admin yet. "maid admin add NAME" adds one.');
  });
}
