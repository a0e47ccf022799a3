// The compiler writes no executable bit, and `npx fieldbook` in a checkout needs one.
import { chmodSync } from 'node:fs';

chmodSync('lib/cli/main.js', 0o755);
