import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** A file of the outside test data. Where that folder is absent, as in a plain clone, the check says so and ends. */
export function outsideFile(name: string) {
  const folder = process.env.FIELDBOOK_DATA ?? '../shared/data';
  if (!existsSync(folder)) {
    console.log(`Not checked: ${name}. Set FIELDBOOK_DATA to the folder that holds it.`);
    process.exit(0);
  }
  return join(folder, name);
}
