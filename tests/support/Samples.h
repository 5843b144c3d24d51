// Images and PDFs of any size, made without the libraries that are to read them.
#pragma once

#include <QByteArray>

namespace sadna::test {

enum class Pattern { Plain, Noise };

// A BMP file.
QByteArray sampleBitmap(int width, int height, Pattern pattern = Pattern::Plain);

// Each page says "Words of page N".
QByteArray samplePdf(int pages);

} // namespace sadna::test
