import { LocalLedger } from "./local-ledger";
import { itKeepsTheBooks } from "./testing/ledger-contract";

itKeepsTheBooks(async (limits, now) => new LocalLedger(limits, now));
