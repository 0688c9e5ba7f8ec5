import { renderSVG } from "uqr";

/** A QR code as an image's address, with the quiet border that scanners need. @param {string} text */
export const qrCode = (text) => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: "L", border: 4 }))}`;
