import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  root: "src/web",
  // Relative paths let the built folder be served under any sub-path.
  base: "./",
  // The page's policy allows no data: addresses.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg,png,woff2}"],
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "Mastermind",
        short_name: "Mastermind",
        description: "The code-breaking game, with a coach that explains.",
        theme_color: "#3b2618",
        background_color: "#f3ede2",
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
      },
    }),
  ],
});
