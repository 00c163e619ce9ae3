import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { notify } from "../../client/notices";
import { share } from "../../client/share";
import type { Visiting } from "./useVisit";

const LOOPBACK = ["localhost", "127.0.0.1"];

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** The table's link, to scan or to send. */
export function Invitation({ visit: { code, address } }: { visit: Visiting }): JSX.Element {
  const isLoopback = LOOPBACK.includes(location.hostname);
  const link = `${(isLoopback && address) || location.origin + location.pathname}#/table/${code}`;
  // Over plain HTTP, a browser has neither a share sheet nor the newer way to copy.
  const copy = (field: HTMLInputElement) => {
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies there.
    const isCopied = document.execCommand("copy");
    notify({
      text: isCopied ? "Copied. Paste it anywhere." : "The link is selected, for you to copy.",
      isBrief: true,
    });
  };
  return (
    <div class="stack invitation">
      {isLoopback && !address ? (
        <p class="alert">
          Only this computer can open the link. To let phones in, start the server with --lan.
        </p>
      ) : (
        <QrCode text={link} />
      )}
      <div class="row">
        <input
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          onClick={({ currentTarget }) =>
            isSecureContext
              ? share(link)
              : copy(currentTarget.previousElementSibling as HTMLInputElement)
          }
        >
          {"share" in navigator ? "Share" : "Copy"}
        </button>
      </div>
    </div>
  );
}
