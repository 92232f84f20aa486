"""Screenshots, from QEMU and from the mock."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Area:
    x: int
    y: int
    width: int
    height: int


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
    def from_png(data: bytes) -> "Picture":
        return Picture.from_ppm(subprocess.check_output(["pngtopnm"], input=data))

    def save_png(self, path: Path) -> None:
        ppm = b"P6 %d %d 255\n" % (self.width, self.height) + self.rgb
        path.write_bytes(subprocess.check_output(["pnmtopng", "-quiet"], input=ppm))

    def pixel(self, x: int, y: int) -> bytes:
        start = 3 * (y * self.width + x)
        return self.rgb[start : start + 3]

    def cut(self, area: Area) -> "Picture":
        starts = (3 * (y * self.width + area.x) for y in range(area.y, area.y + area.height))
        rows = (self.rgb[start : start + 3 * area.width] for start in starts)
        return Picture(area.width, area.height, b"".join(rows))

    def colours(self) -> set[bytes]:
        return {self.rgb[start : start + 3] for start in range(0, len(self.rgb), 3)}

    def is_black(self) -> bool:
        return not self.rgb.strip(b"\0")

    def upside_down(self) -> "Picture":
        turned = bytearray(self.rgb[::-1])
        # Reversing the bytes also exchanged red and blue.
        turned[0::3], turned[2::3] = turned[2::3], turned[0::3]
        return Picture(self.width, self.height, bytes(turned))

    def as_stock_memory(self) -> bytes:
        """As the board's framebuffer holds it: blue, green, red, and an opaque alpha."""
        memory = bytearray(b"\xff" * (4 * self.width * self.height))
        memory[0::4], memory[1::4], memory[2::4] = self.rgb[2::3], self.rgb[1::3], self.rgb[0::3]
        return bytes(memory)

    def in_16_bits(self) -> "Picture":
        """Keeps only the bits that RGB565 has room for."""
        cut = bytearray(self.rgb)
        for channel, mask in enumerate((0xF8, 0xFC, 0xF8)):
            cut[channel::3] = cut[channel::3].translate(bytes(v & mask for v in range(256)))
        return Picture(self.width, self.height, bytes(cut))
