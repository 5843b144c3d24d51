#include "agentlib/tools/media/FitImage.h"
#include "agentlib/tools/media/Pdf.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Samples.h"
#include "tests/support/TestRegistry.h"

#include <QtEndian>

using namespace sadna;
using namespace sadna::test;

namespace {

QSize sizeOfPng(const Image &image)
{
    const QByteArray bytes = QByteArray::fromBase64(image.base64.toLatin1());
    return {qFromBigEndian<int>(bytes.constData() + 16), qFromBigEndian<int>(bytes.constData() + 20)};
}

} // namespace

class MediaTest : public QObject
{
    Q_OBJECT

private slots:
    void readScalesALargeImageAndTheModelGetsIt()
    {
        AgentFixture agent;
        agent.project.write("wide.dat", sampleBitmap(9000, 90));
        const ToolFinished result = agent.call("Read", {{"file_path", "wide.dat"}});
        QCOMPARE(result.images.size(), 1);
        QCOMPARE(result.images.first().mediaType, "image/png");
        QCOMPARE(sizeOfPng(result.images.first()), QSize(2000, 20));
        QVERIFY(agent.api.requests().last().raw.contains(result.images.first().base64.toLatin1()));
    }

    void theEncodedSizeIsMeasured()
    {
        const Result<Image> image = fitImage(sampleBitmap(2000, 2000, Pattern::Noise), Cancellation());
        VERIFY_OK(image);
        QCOMPARE(image->mediaType, "image/jpeg");
        QVERIFY(image->base64.size() <= longestImageBase64);
    }

    void aPngThatFitsIsUntouchedAndAThinOneSurvives()
    {
        const Result<Image> thin = fitImage(sampleBitmap(1, 9000), Cancellation());
        VERIFY_OK(thin);
        QCOMPARE(sizeOfPng(*thin), QSize(1, 2000));
        QCOMPARE(fitImage(QByteArray::fromBase64(thin->base64.toLatin1()), Cancellation()), thin);
    }

    void aBadImageIsAnErrorAndTheConversationGoesOn()
    {
        AgentFixture agent;
        agent.project.write("broken.png", "\x89PNG\r\n\x1A\nnot really");
        const ToolFinished broken = agent.call("Read", {{"file_path", "broken.png"}});
        QCOMPARE(broken.status, ToolStatus::Failed);
        VERIFY_CONTAINS(broken.text, "damaged");

        QByteArray bomb = sampleBitmap(4, 4);
        for (const int place : {18, 22})
            qToLittleEndian<int>(16'000, bomb.data() + place);
        VERIFY_CONTAINS(fitImage(bomb, Cancellation()).error().message, "megapixels");
        agent.project.write("text.png", "BMW is a make of car\n");
        VERIFY_CONTAINS(agent.call("Read", {{"file_path", "text.png"}}).text, "BMW");
    }

    void readGivesAPdfsPagesAsTextAndPictures()
    {
        AgentFixture agent;
        agent.project.write("a.pdf", samplePdf(30));
        const ToolFinished start = agent.call("Read", {{"file_path", "a.pdf"}});
        VERIFY_CONTAINS(start.text, "## Page 5 of 30\nWords of page 5\n(The PDF goes on.");
        QCOMPARE(start.images.size(), 5);
        const ToolFinished some = agent.call("Read", {{"file_path", "a.pdf"}, {"pages", "7, 30-99"}});
        QCOMPARE(some.text, "## Page 7 of 30\nWords of page 7\n## Page 30 of 30\nWords of page 30\n");
        for (const char *pages : {"0", "31", "3-1", "x"})
            VERIFY_CONTAINS(agent.call("Read", {{"file_path", "a.pdf"}, {"pages", pages}}).text, "pages 1 to 30");
        VERIFY_CONTAINS(agent.call("Read", {{"file_path", "a.pdf"}, {"pages", "1-21"}}).text, "at most 20");
    }

    void aPdfThatTheApiWouldRefuseIsNotSentWhole()
    {
        VERIFY_OK(Pdf::open(samplePdf(2), Cancellation())->asDocument());
        VERIFY_CONTAINS(Pdf::open(samplePdf(101), Cancellation())->asDocument().error().message, "100 pages");
        VERIFY_CONTAINS(Pdf::open("%PDF-1.4 and no more", Cancellation()).error().message, "Cannot read the PDF");
    }
};

SADNA_TEST(MediaTest)
#include "MediaTest.moc"
