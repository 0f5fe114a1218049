import { Invite, LoopbackWarning, sendLink } from "../../features/invite/Invite";
import { inviteLink, isLoopback } from "../../features/table/links";
import { opens } from "../../features/table/sheet";
import { spellCode } from "../../platform/browser/codes";
import { layout } from "../../platform/browser/viewport";
import { code, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";

/** A laptop has room for the link and its QR code. A phone hands the link to another app. */
export function InviteCard({ view }: { view: TableView }) {
  const link = inviteLink(code.value);
  return (
    <section class="panel lobby-card lobby-invite">
      <h2>{t("lobby.invite")}</h2>
      {layout.value === "laptop" ? (
        <Invite view={view} />
      ) : (
        <>
          {isLoopback(link) ? (
            <LoopbackWarning />
          ) : (
            <p class="soft">{t(view.settings.closed ? "sheets.invite.closed" : "lobby.inviteHow")}</p>
          )}
          <div class="wrapped-buttons">
            <Button kind="sea" icon="ui-share" onClick={() => sendLink(link)}>
              {t("lobby.sendLink")}
            </Button>
            <Button icon="ui-fit" data-sheet="invite" onClick={opens("invite")}>
              {t("lobby.qr")}
            </Button>
          </div>
          <p class="lobby-code">
            <span class="soft">{t("sheets.invite.code")}</span> <b class="serif">{spellCode(code.value)}</b>
          </p>
        </>
      )}
    </section>
  );
}
