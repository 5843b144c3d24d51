#include "tests/ui/WindowFixture.h"

#include "agentlib/providers/Connection.h"
#include "ui/changes/ExternalEditor.h"

#include <QScopeGuard>

using namespace sadna;
using namespace sadna::test;

class ExternalEditorTest : public QObject
{
    Q_OBJECT

private slots:
    void theKeyOfAConnectionOfTheUsersOwnStaysBehind()
    {
        const FreshProfile profile;
        const TempProject project;
        qputenv("LOCAL_MODEL_KEY", "test-key-0123456789");
        const auto unset = qScopeGuard([] { qunsetenv("LOCAL_MODEL_KEY"); });
        VERIFY_OK(saveConnection({.baseUrl = "http://127.0.0.1:1", .name = "local", .keyVariable = "LOCAL_MODEL_KEY"}));
        project.write("editor", R"(echo "key: $LOCAL_MODEL_KEY" > "$1")");
        WindowState state;
        state.setValue("editor", "sh " + project.path("editor"));
        ExternalEditor editor(state, nullptr);
        editor.open(project.path("opened"), 1);
        EVENTUALLY(project.read("opened").endsWith('\n'));
        QCOMPARE(project.read("opened"), "key: \n");
    }
};

SADNA_TEST(ExternalEditorTest)
#include "ExternalEditorTest.moc"
