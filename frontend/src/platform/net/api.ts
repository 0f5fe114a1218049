import createClient from "openapi-fetch";
import { BASE } from "../browser/router";
import type { paths } from "./schema.generated";
import { ticketFor } from "./tickets";

/** The REST routes. A request about a table carries this browser's token or ticket for it. */
export const api = createClient<paths>({ baseUrl: BASE.slice(0, -1) });

api.use({
  onRequest({ request, params }) {
    const token = ticketFor(String(params.path?.code));
    if (token) request.headers.set("Authorization", `Bearer ${token}`);
  },
});

export type Answer<Data> = { data: Data; refusal?: undefined } | { data?: undefined; refusal: string };

/** The data, or a refusal's code. A dead network and a proxy's error page are both `unreachable`. */
export async function answerTo<Data>(
  request: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Answer<Data>> {
  try {
    const { data, error, response } = await request;
    if (response.ok) return { data: data as Data };
    return { refusal: (error as { code?: string } | undefined)?.code ?? "unreachable" };
  } catch {
    return { refusal: "unreachable" };
  }
}
