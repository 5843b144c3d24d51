// Root and an ordinary user get different namespaces and rights, so a test run by root repeats these as "nobody".
#include "tests/support/TestRegistry.h"

#include <grp.h>
#include <unistd.h>

class SandboxAsOrdinaryUserTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (getuid() != 0)
            QSKIP("The sandbox's tests already run as an ordinary user.");
        // The checkout may be closed to other users.
        QVERIFY(QFile::setPermissions(m_programs.path(),
                                      QFile::permissions(m_programs.path()) | QFile::ReadOther | QFile::ExeOther));
        for (const char *name : {"engine-tests", "sadna-cli", "sadna-helper"})
            QVERIFY(QFile::copy(QCoreApplication::applicationDirPath() + '/' + name, m_programs.filePath(name)));
    }

    void passes_data()
    {
        QTest::addColumn<QString>("testClass");
        for (const char *name : {"SandboxBlocksTest", "SandboxStandbyTest", "SandboxWorksTest", "SandboxNetworkTest"})
            QTest::newRow(name) << name;
    }

    void passes()
    {
        QFETCH(QString, testClass);
        QProcess tests;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("CI"); // an npm in root's home is out of this user's reach, which is no failure
        tests.setProcessEnvironment(environment);
        tests.setProcessChannelMode(QProcess::MergedChannels);
        tests.setWorkingDirectory(m_programs.path());
        tests.setChildProcessModifier([] {
            constexpr uid_t nobody = 65534;
            if (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0)
                _exit(1);
        });
        tests.start(m_programs.filePath("engine-tests"), {testClass, "-silent"});
        QVERIFY(tests.waitForFinished(-1));
        QVERIFY2(tests.exitStatus() == QProcess::NormalExit && tests.exitCode() == 0, tests.readAll());
    }

private:
    QTemporaryDir m_programs;
};

SADNA_TEST(SandboxAsOrdinaryUserTest)
#include "SandboxAsOrdinaryUserTest.moc"
