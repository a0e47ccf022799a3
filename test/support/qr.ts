import type { Page } from '@playwright/test';
import jsQR from 'jsqr';

/** A screenshot of a QR code, as a camera would get it, and the link that it holds. */
export async function readQr(page: Page, name: string) {
  const png = await page.getByRole('img', { name }).screenshot();
  const { size, pixels } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const size = picture.width;
      const context = new OffscreenCanvas(size, size).getContext('2d');
      context.drawImage(picture, 0, 0);
      return { size, pixels: context.getImageData(0, 0, size, size).data.join() };
    },
    [...png],
  );
  const link = jsQR(Uint8ClampedArray.from(pixels.split(',').map(Number)), size, size).data;
  return { png, link };
}
