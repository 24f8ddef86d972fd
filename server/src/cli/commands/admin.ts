import { ADMIN_ROLES, type AdminRole } from "@maid/shared/protocol";
import { Option, type Command } from "commander";
import { settingsOf } from "../settings/flags";

const PASSWORD_SOURCE = "The password comes from a prompt, or from standard input";

export function addAdminCommand(program: Command): void {
  const admin = program.command("admin").description("Manage who may use the admin console");
  const shell = (): Promise<typeof import("../admin-shell")> => import("../admin-shell");

  admin
    .command("add")
    .description(`Add an admin. ${PASSWORD_SOURCE}`)
    .argument("<NAME>")
    .addOption(
      new Option("--role <ROLE>", "What they may do").choices(ADMIN_ROLES).default("admin"),
    )
    .action(async (name: string, { role }: { role: AdminRole }, command: Command) =>
      (await shell()).addAdmin(settingsOf(command), name, role),
    );

  admin
    .command("reset-password")
    .description(`Set an admin's password, and sign them out. ${PASSWORD_SOURCE}`)
    .argument("<NAME>")
    .action(async (name: string, _options: unknown, command: Command) =>
      (await shell()).resetPassword(settingsOf(command), name),
    );

  admin
    .command("list")
    .description("List the admins and their roles")
    .action(async (_options: unknown, command: Command) =>
      (await shell()).listAdmins(settingsOf(command)),
    );
}
