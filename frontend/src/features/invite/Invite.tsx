import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { spellCode } from "../../platform/browser/codes";
import { code, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, IconButton, toast } from "../../ui";
import { copyField, inviteLink, isLoopback } from "../table/links";
import { opens } from "../table/sheet";
import "./invite.css";

export function QrCode({ text }: { text: string }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 3 });
    return {
      size,
      squares: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : ""))).join(""),
    };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("sheets.invite.qr")}>
      <path d={squares} fill="#103942" />
    </svg>
  );
}

export function LoopbackWarning() {
  return (
    <p class="invite-warning" data-testid="loopback">
      {t("sheets.invite.loopback")} <code>ostrov serve --share</code>
    </p>
  );
}

// Closing the share sheet rejects, and is no fault.
const share = (url: string) => navigator.share({ title: "Ostrov", url }).catch(() => {});

/** Over plain HTTP a browser does not share, so the sheet offers the link to copy. */
export function sendLink(link: string): void {
  if ("share" in navigator) share(link);
  else opens("invite")();
}

/** A link to hand over: it can be copied, or shared where the browser offers that. */
export function LinkField({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    const copied = field.current && (await copyField(field.current));
    toast(t(copied ? "sheets.invite.copied" : "sheets.invite.copyByHand"));
  }
  return (
    <>
      <div class="field-row">
        <input
          ref={field}
          class="field link-field"
          readOnly
          value={link}
          aria-label={label}
          data-testid="link"
          onClick={(event) => event.currentTarget.select()}
        />
        <Button kind="sea" icon="ui-copy" small onClick={copy}>
          {t("sheets.invite.copy")}
        </Button>
        {"share" in navigator && (
          <IconButton
            kind="sea"
            icon="ui-share"
            label={t("sheets.invite.share")}
            onClick={() => share(link)}
          />
        )}
      </div>
      {isLoopback(link) && <LoopbackWarning />}
    </>
  );
}

export function Invite({ view }: { view: TableView }) {
  const link = inviteLink(code.value);
  return (
    <>
      {view.settings.closed && <p class="invite-warning">{t("sheets.invite.closed")}</p>}
      <LinkField link={link} label={t("sheets.invite.link")} />
      <div class="invite-scan">
        <QrCode text={link} />
        <p>
          <span class="caption">{t("sheets.invite.code")}</span>
          <b class="serif">{spellCode(code.value)}</b>
          <small class="soft">{t("sheets.invite.scan")}</small>
        </p>
      </div>
    </>
  );
}
