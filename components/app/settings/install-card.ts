import { html, nothing, type TemplateResult } from 'lit';
import { installing, promptToInstall } from '../../../src/storage/install.ts';

export function installCard(): TemplateResult | typeof nothing {
  const way = installing();
  if (way === 'installed') return nothing;
  const bodies = {
    'needs-https': html`<p>
      Installing, working offline, the camera and keeping the screen awake all need an https address. Plays are still
      kept on this device.
    </p>`,
    'by-prompt': html`<p>It then opens from the home screen, with or without a network.</p>
      <button @click=${promptToInstall}>Install</button>`,
    'by-menu': html`<p>Choose “Install” or “Add to Home screen” in the browser’s menu, if it has one.</p>`,
    'by-ios-steps': html`<p>
        Safari can clear a site’s storage after 7 days without a visit. An installed app is spared.
      </p>
      <ol>
        <li>If you have plays here, back them up first: the installed app starts empty.</li>
        <li>Tap Share in Safari, then “Add to Home Screen”.</li>
        <li>Open Fieldbook from the home screen, and restore the backup there.</li>
      </ol>`,
  };
  return html`<section class="card stack prose">
    <h2>Install Fieldbook</h2>
    ${bodies[way]}
  </section>`;
}
