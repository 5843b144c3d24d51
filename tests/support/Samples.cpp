#include "tests/support/Samples.h"

#include <QDataStream>
#include <QRandomGenerator>

namespace sadna::test {

QByteArray sampleBitmap(int width, int height, Pattern pattern)
{
    constexpr int headerSize = 54;
    QList<quint32> pixels(qsizetype(width) * height, 0xFF3366CC);
    if (pattern == Pattern::Noise)
        QRandomGenerator(1).fillRange(pixels.data(), pixels.size());
    const int size = int(pixels.size()) * 4;
    QByteArray file = "BM";
    QDataStream header(&file, QIODevice::Append);
    header.setByteOrder(QDataStream::LittleEndian);
    header << headerSize + size << 0 << headerSize << 40 << width << height << qint16(1) << qint16(32) << 0 << size << 0
           << 0 << 0 << 0;
    return file.append(reinterpret_cast<const char *>(pixels.constData()), size);
}

QByteArray samplePdf(int pages)
{
    QStringList objects = {
        "<< /Type /Catalog /Pages 2 0 R >>", {}, "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"};
    QString kids;
    for (int page = 1; page <= pages; ++page) {
        const QString content = QString("BT /F 12 Tf 20 50 Td (Words of page %1) Tj ET").arg(page);
        objects << QString("<< /Length %1 >>\nstream\n%2\nendstream").arg(content.size()).arg(content);
        objects << QString("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 400 100] /Contents %1 0 R "
                           "/Resources << /Font << /F 3 0 R >> >> >>")
                       .arg(objects.size());
        kids += QString("%1 0 R ").arg(objects.size());
    }
    objects[1] = QString("<< /Type /Pages /Count %1 /Kids [%2] >>").arg(pages).arg(kids);
    QString file = "%PDF-1.4\n";
    QString table = QString("xref\n0 %1\n0000000000 65535 f \n").arg(objects.size() + 1);
    for (qsizetype index = 0; index < objects.size(); ++index) {
        table += QString("%1 00000 n \n").arg(file.size(), 10, 10, QChar('0'));
        file += QString("%1 0 obj\n%2\nendobj\n").arg(index + 1).arg(objects[index]);
    }
    table += QString("trailer\n<< /Size %1 /Root 1 0 R >>\nstartxref\n%2\n").arg(objects.size() + 1).arg(file.size());
    return (file + table + "%%EOF\n").toLatin1();
}

} // namespace sadna::test
