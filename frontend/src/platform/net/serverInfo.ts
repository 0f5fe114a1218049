import { signal } from "@preact/signals";
import { answerTo, api } from "./api";
import type { Schemas } from "./types";

/** The server's limits, maps and presets, once they have come. */
export const serverInfo = signal<Schemas["ServerInfo"] | null>(null);

export async function loadServerInfo(): Promise<void> {
  serverInfo.value = (await answerTo(api.GET("/api/server"))).data ?? serverInfo.peek();
}
