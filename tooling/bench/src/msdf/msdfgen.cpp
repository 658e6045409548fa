// Bakes glyphs with msdfgen's library, and times only that: not the start, the font's loading or the output.
// Usage: FONT SIZE RANGE COLORING OVERLAPS REPEATS, with a line "codePoint left top width height" for each glyph.
// It writes each glyph's RGB bytes from the top row down, and the least CPU time of one pass to standard error.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include <msdfgen/msdfgen.h>
#include <msdfgen/msdfgen-ext.h>

using namespace msdfgen;

struct Glyph {
  int left, top, width, height;
  Shape shape;
};

int main(int, char **arguments) {
  FontHandle *font = loadFont(initializeFreetype(), arguments[1]);
  if (!font) return 1;
  const double size = atof(arguments[2]), range = atof(arguments[3]);
  const std::string coloring = arguments[4];
  const auto color = coloring == "simple"    ? edgeColoringSimple
                     : coloring == "inktrap" ? edgeColoringInkTrap
                                             : edgeColoringByDistance;
  // With the default error correction.
  const MSDFGeneratorConfig config(atoi(arguments[5]) != 0);

  std::vector<Glyph> glyphs;
  Glyph next;
  for (unicode_t codePoint; scanf("%u %d %d %d %d", &codePoint, &next.left, &next.top, &next.width, &next.height) == 5;) {
    if (!loadGlyph(next.shape, font, codePoint, FONT_SCALING_EM_NORMALIZED)) return 1;
    next.shape.normalize();
    glyphs.push_back(next);
  }

  std::vector<byte> bytes;
  double least = 1e30;
  for (int repeat = atoi(arguments[6]); repeat > 0; repeat--) {
    std::vector<Glyph> fresh = glyphs;
    bytes.clear();
    const clock_t start = clock();
    for (Glyph &glyph : fresh) {
      color(glyph.shape, 3, 0);
      Bitmap<float, 3> bitmap(glyph.width, glyph.height);
      const Projection projection(size, Vector2(-glyph.left, glyph.top + glyph.height) / size);
      generateMSDF(bitmap, glyph.shape, projection, Range(range / size), config);
      for (int y = glyph.height - 1; y >= 0; y--)
        for (int at = 0; at < 3 * glyph.width; at++) bytes.push_back(pixelFloatToByte(bitmap(0, y)[at]));
    }
    least = std::min(least, 1000.0 * (clock() - start) / CLOCKS_PER_SEC);
  }
  fwrite(bytes.data(), 1, bytes.size(), stdout);
  fprintf(stderr, "%f\n", least);
}
