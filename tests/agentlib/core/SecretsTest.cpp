#include "agentlib/core/Locations.h"
#include "agentlib/core/Redactor.h"
#include "agentlib/providers/Connection.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

class SecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QDir(configFolder()).removeRecursively(); }

    void withoutAKeychainTheKeyGoesIntoAPrivateFile()
    {
        QCOMPARE(saveConnection({.baseUrl = "http://127.0.0.1:1", .apiKey = "it's-a-key"}), SecretPlace::KeyFile);
        QCOMPARE(QFile::permissions(keyFilePath()) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        const Result<Connection> connection = resolveConnection();
        VERIFY_OK(connection);
        QCOMPARE(connection->apiKey, "it's-a-key");
        QCOMPARE(connection->baseUrl, "http://127.0.0.1:1");
        QCOMPARE(resolveConnection({.apiKey = "given"})->apiKey, "given");
    }

    void theKeyFileIsReadAsPeopleSaveIt()
    {
        VERIFY_OK(
            savePrivateFile(keyFilePath(), "\xEF\xBB\xBF# keys\r\n\r\nexport A = \"one\" \r\nB=two # note\r\nC='#3'"));
        QCOMPARE(readKeyFile().value(), (QMap<QString, QString>{{"A", "one"}, {"B", "two"}, {"C", "#3"}}));
        VERIFY_OK(savePrivateFile(keyFilePath(), "A=1\nsk-bare-key\n"));
        VERIFY_CONTAINS(readKeyFile().error().message, "line 2");
        QVERIFY(QFile::setPermissions(keyFilePath(), QFile::ReadOwner | QFile::ReadOther));
        VERIFY_CONTAINS(readKeyFile().error().message, "chmod 600");
    }

    void aSecretIsRedactedHoweverTheStreamIsCut()
    {
        QRandomGenerator random(6);
        Redactor redactor;
        redactor.addSecret("abab-secret");
        const QByteArrayList pieces = {"abab-secret", "ab", "abab-", "x"};
        for (int round = 0; round < 500; ++round) {
            QByteArray text;
            for (int count = 0; count < 6; ++count)
                text += pieces[random.bounded(4)];
            QByteArray pending;
            QByteArray passed;
            for (qsizetype at = 0, size = 0; at < text.size(); at += size) {
                size = random.bounded(1, 9);
                passed += redactor.redactChunk(pending, text.mid(at, size));
            }
            QCOMPARE(QString(passed + pending), redactor.redact(text));
        }
    }

    void ordinaryWordsAndPathsAreNotTakenForSecrets()
    {
        Redactor redactor;
        redactor.addVariable("POSTGRES_PASSWORD", "postgres");
        redactor.addVariable("SSH_KEY", "/home/someone/key");
        redactor.addVariable("EDITOR", "emacs-29.1-nox");
        const QString text = "postgres /home/someone/key emacs-29.1-nox";
        QCOMPARE(redactor.redact(text), text);
    }
};

SADNA_TEST(SecretsTest)
#include "SecretsTest.moc"
