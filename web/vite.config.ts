import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Every address is relative, so that the page works under any path.
  base: "./",
  worker: { format: "es" },
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    target: ["safari16.4", "chrome111", "firefox121"],
  },
  plugins: [
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        // Other pages may live below this one's path. Their addresses and caches are not ours.
        navigateFallback: null,
        cleanupOutdatedCaches: false,
        // A link that has gained a query on its way still opens offline.
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "pushluck: Pig and Hot Dice",
        short_name: "pushluck",
        description: "Two push-your-luck dice games, a score pad and an adviser.",
        theme_color: "#17593f",
        background_color: "#17593f",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
