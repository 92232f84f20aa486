"""Screenshots, from QEMU and from the mock."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes

    @staticmethod
    def from_ppm(data: bytes) -> "Picture":
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", data)
        if header is None:
            raise ValueError(f"not an 8-bit colour picture: {data[:20]!r}")
        return Picture(int(header[1]), int(header[2]), data[header.end() :])

    @staticmethod
    def from_png(path: Path) -> "Picture":
        return Picture.from_ppm(subprocess.check_output(["pngtopnm", path]))

    def save_png(self, path: Path) -> None:
        ppm = b"P6 %d %d 255\n" % (self.width, self.height) + self.rgb
        path.write_bytes(subprocess.check_output(["pnmtopng", "-quiet"], input=ppm))

    def is_black(self) -> bool:
        return not self.rgb.strip(b"\0")

    def upside_down(self) -> "Picture":
        turned = bytearray(self.rgb[::-1])
        # Reversing the bytes also exchanged red and blue.
        turned[0::3], turned[2::3] = turned[2::3], turned[0::3]
        return Picture(self.width, self.height, bytes(turned))

    def in_16_bits(self) -> "Picture":
        """Keeps only the bits that RGB565 has room for."""
        cut = bytearray(self.rgb)
        for channel, mask in enumerate((0xF8, 0xFC, 0xF8)):
            cut[channel::3] = cut[channel::3].translate(bytes(v & mask for v in range(256)))
        return Picture(self.width, self.height, bytes(cut))
