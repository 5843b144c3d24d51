#include "tests/ui/WindowFixture.h"

#include "agentlib/store/StoreTasks.h"
#include "ui/Translations.h"
#include "ui/changes/DiffEditor.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QTextEdit>

namespace sadna::test {
namespace {

void require(const std::function<bool()> &condition, const QString &what)
{
    if (!eventually(condition))
        qFatal("Gave up waiting for %s.", qPrintable(what));
}

void finishBackgroundWork()
{
    storePool()->waitForDone();
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace

FreshProfile::FreshProfile()
{
    static std::once_flag once;
    std::call_once(once, installTranslations, u"en"_s);
    Theme::instance();
    finishBackgroundWork();
    qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toUtf8());
}

FreshProfile::~FreshProfile()
{
    finishBackgroundWork();
    qunsetenv("XDG_DATA_HOME");
    qunsetenv("XDG_CONFIG_HOME");
}

void WidgetDriver::drive(QWidget *root)
{
    m_root = root;
    root->show();
    root->activateWindow();
    require([] { return QApplication::activeWindow(); }, "the window");
}

void WidgetDriver::click(const QString &button) const
{
    auto *target = find<QAbstractButton>(button);
    require([target] { return target->isVisible() && target->isEnabled(); }, button);
    QCoreApplication::processEvents(); // a button that has just been shown has no size yet
    QTest::mouseClick(target, Qt::LeftButton);
}

void WidgetDriver::type(const QString &input, const QString &text) const
{
    auto *target = find<QWidget>(input);
    require([target] { return target->isVisible() && target->isEnabled(); }, input);
    target->setFocus();
    QTest::keySequence(target, QKeySequence::SelectAll);
    QTest::keyClick(target, Qt::Key_Backspace);
    QTest::keyClicks(target, text);
}

void WidgetDriver::trigger(const QString &action) const
{
    auto *target = find<QAction>(action);
    require([target] { return target->isEnabled(); }, action);
    target->trigger();
}

void WidgetDriver::clickRow(const QString &list, const QString &part) const
{
    require([&] { return !rows(list).filter(part).isEmpty(); }, part + " in " + list);
    auto *view = find<QAbstractItemView>(list);
    const QModelIndex index = view->model()->index(int(rows(list).indexOf(rows(list).filter(part).first())), 0);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

bool WidgetDriver::isShown(const QString &widget) const
{
    const auto *found = m_root->findChild<QWidget *>(widget);
    return found && found->isVisible();
}

QString WidgetDriver::text(const QString &label) const
{
    return isShown(label) ? find<QLabel>(label)->text() : QString();
}

QStringList WidgetDriver::rows(const QString &list) const
{
    const QAbstractItemModel *model = find<QAbstractItemView>(list)->model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts.append(model->index(row, 0).data().toString());
    return texts;
}

QString WidgetDriver::currentRow(const QString &list) const
{
    return find<QAbstractItemView>(list)->currentIndex().data().toString();
}

QStringList WidgetDriver::diffRows(const QString &editor) const
{
    if (!isShown(editor))
        return {};
    const auto *view = find<DiffEditor>(editor);
    const auto *characters =
        static_cast<const char *>(view->SendScintillaPtrResult(DiffEditor::SCI_GETCHARACTERPOINTER));
    return QString::fromUtf8(characters).split(u'\n');
}

WindowFixture::WindowFixture()
{
    qputenv("ANTHROPIC_BASE_URL", api.url().toUtf8());
    qputenv("ANTHROPIC_API_KEY", apiKey);
}

WindowFixture::~WindowFixture()
{
    m_window.reset();
    finishBackgroundWork();
    qunsetenv("ANTHROPIC_BASE_URL");
    qunsetenv("ANTHROPIC_API_KEY");
}

void WindowFixture::start(const StartOptions &options)
{
    if (m_window)
        m_window->close();
    m_window.reset();
    m_window = std::make_unique<MainWindow>(options);
    m_window->resize(1280, 800);
    drive(m_window.get());
}

void WindowFixture::startInProject()
{
    start({.folder = project.root()});
    session();
}

Session &WindowFixture::session() const
{
    const OpenSessions &sessions = m_window->sessions();
    require([&] { return sessions.current() && sessions.current()->isLoaded(); }, "a conversation");
    return *sessions.current();
}

void WindowFixture::send(const QString &prompt) const
{
    const Session &current = session();
    const qsizetype eventsBefore = current.state().events().size();
    type("prompt", prompt);
    click("send");
    require([&] { return current.state().events().size() > eventsBefore || isShown("errorBanner"); }, "the run");
}

QString WindowFixture::answer(const QString &button) const
{
    const ConversationState &state = session().state();
    require([&] { return state.waitingStep(); }, "an approval card");
    const Step asking = *state.waitingStep();
    click(button);
    require([&] { return state.call(asking.callId)->lastSeq > asking.lastSeq; }, "the answer");
    return asking.pending->access.target;
}

Outcome WindowFixture::waitForEnd() const
{
    const Session &current = session();
    const auto ending = [&] {
        return current.state().events().isEmpty() ? nullptr : current.state().events().last().as<RunEnded>();
    };
    require([&] { return !current.isRunning() && ending(); }, "the end of the run");
    return ending()->outcome;
}

} // namespace sadna::test
