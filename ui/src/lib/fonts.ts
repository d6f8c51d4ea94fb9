import cyrillicExtended from '@fontsource-variable/commissioner/files/commissioner-cyrillic-ext-wght-normal.woff2';
import cyrillic from '@fontsource-variable/commissioner/files/commissioner-cyrillic-wght-normal.woff2';
import greek from '@fontsource-variable/commissioner/files/commissioner-greek-wght-normal.woff2?inline';
import latinExtended from '@fontsource-variable/commissioner/files/commissioner-latin-ext-wght-normal.woff2';
import latin from '@fontsource-variable/commissioner/files/commissioner-latin-wght-normal.woff2?inline';
import vietnamese from '@fontsource-variable/commissioner/files/commissioner-vietnamese-wght-normal.woff2';
import ranges from '@fontsource-variable/commissioner/unicode.json';

/**
 * Greek and Latin are given as bytes, and so are ready at once. A font that must be fetched has the first screen laid out
 * twice, first in one that the system has to search for.
 */
export function addFonts(): void {
  add(`url(${cyrillicExtended})`, ranges['cyrillic-ext']);
  add(`url(${cyrillic})`, ranges.cyrillic);
  add(`url(${vietnamese})`, ranges.vietnamese);
  add(`url(${latinExtended})`, ranges['latin-ext']);
  add(bytesOf(greek), ranges.greek);
  add(bytesOf(latin), ranges.latin);
}

function add(source: string | BufferSource, unicodeRange: string): void {
  document.fonts.add(
    new FontFace('Commissioner Variable', source, { weight: '100 900', display: 'swap', unicodeRange }),
  );
}

function bytesOf(dataAddress: string): BufferSource {
  const base64 = dataAddress.slice(dataAddress.indexOf(',') + 1);
  // Older web views lack the first. The second adds about 30 ms to a start in WebKit.
  return Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}
