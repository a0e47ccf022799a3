import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs the built `fieldbook` command. */
export function fieldbook(args: string[], env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['lib/cli/main.js', ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 1 << 30,
  });
  return { status, stdout, stderr };
}

/** Runs a command on a scratch file with these contents. */
export function fieldbookOn(contents: string | Uint8Array, [command, ...flags]: string[], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'fieldbook-'));
  try {
    writeFileSync(join(folder, 'file'), contents);
    return fieldbook([command, join(folder, 'file'), ...flags], env);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
