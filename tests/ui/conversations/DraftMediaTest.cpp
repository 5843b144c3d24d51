#include "agentlib/store/DraftMedia.h"

#include "agentlib/store/Store.h"
#include "tests/support/Samples.h"
#include "tests/ui/WindowFixture.h"
#include "ui/chat/ChatPane.h"

using namespace sadna;
using namespace sadna::test;

class DraftMediaTest : public QObject
{
    Q_OBJECT

private slots:
    void aDraftsImagesOutlastARestartAndGoWhenSent()
    {
        const QList<Image> media = {{"image/png", QString::fromLatin1(sampleBitmap(4, 4).toBase64())}};
        WindowFixture fixture;
        fixture.api.append({{.text = "Seen"}});
        fixture.startInProject();
        fixture.find<ChatPane>()->addAttachments(media);
        fixture.startInProject();
        EVENTUALLY_EQUAL(fixture.find<ChatPane>()->draftMedia(), media);

        fixture.send("Look");
        fixture.waitForEnd();
        const QString id = fixture.session().id();
        fixture.find<ChatPane>()->addAttachments(media);
        fixture.startInProject();
        const auto store = *Store::open();
        QCOMPARE(*draftMedia(*store, fixture.project.root()), QList<Image>());
        QCOMPARE(*draftMedia(*store, id), media);
    }
};

SADNA_TEST(DraftMediaTest)
#include "DraftMediaTest.moc"
