import { Picture, PieceIcon, PieceShape } from "../../art";

export function LargePicture() {
  return (
    <Picture viewBox="-46 -40 92 80" size={48}>
      <g transform="translate(-16 -6)">
        <PieceShape kind="settlement" colour="plum" />
      </g>
      <g transform="translate(16 8)">
        <PieceShape kind="settlement" colour="lagoon" />
      </g>
    </Picture>
  );
}

export function ShoresPicture() {
  return <PieceIcon kind="ship" colour="cobalt" size={48} />;
}

export function TilesPicture() {
  return (
    <Picture viewBox="0 0 352 352" size={48}>
      <use href="#hex-forest" x="88" y="0" width="176" height="202" />
      <use href="#hex-fields" x="1" y="150" width="176" height="202" />
      <use href="#hex-hills" x="175" y="150" width="176" height="202" />
    </Picture>
  );
}
