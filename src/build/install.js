// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/** @type {(path: string) => Lock['packages']} */
const packagesIn = (path) =>
  existsSync(path) ? /** @type {Lock} */ (JSON.parse(readFileSync(path, 'utf8'))).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const missing = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) =>
    path !== '' && !optional && (installed[path]?.version !== version || !existsSync(path)),
);

if (missing) {
  console.log('Installing the packages in package-lock.json.');
  // Without scripts: `prepare` would start the build that called this.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --global=false', {
    stdio: 'inherit',
    shell: true,
  });
  process.exit(status ?? 1);
}
