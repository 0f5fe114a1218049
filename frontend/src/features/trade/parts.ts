import { MuteDialog } from "./MuteDialog";
import { OpenOffers } from "./OpenOffers";
import { PressingDeal } from "./PressingDeal";
import { TradeForm } from "./TradeForm";
import "./deal-parts.css";
import "./deals.css";
import "./open-offers.css";
import "./sheet.css";

export const parts = { MuteDialog, OpenOffers, PressingDeal, TradeForm };
