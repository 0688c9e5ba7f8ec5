// Draws a QR code.
import { renderSVG } from "uqr";

/** The code as an image's address, with the quiet border that scanners need. */
export const qrCode = (text) => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: "L", border: 4 }))}`;
