#include "ui/Workbench.h"

#include "ui/Controls.h"
#include "ui/ShownConversation.h"
#include "ui/access/Announcement.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/theme/TextDirection.h"

#include <QMainWindow>
#include <QMessageBox>
#include <QStatusBar>

namespace sadna {
namespace {

constexpr int statusMessageMs = 8000;

QMessageBox *makeMessageBox(const QString &title, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, withLatinIsolated(text));
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace

Workbench::Workbench(const WindowParts &parts) : WindowParts(parts), m_menus(*window.menuBar()) {}

Workbench::~Workbench()
{
    // One dialog may own another's life, so the list is not kept.
    while (auto *dialog = window.findChild<QDialog *>(QString(), Qt::FindDirectChildrenOnly))
        delete dialog;
}

Session *Workbench::session() const
{
    return sessions.current();
}

QAction *Workbench::addAction(MenuGroup group, const char *name, const QString &text, const QString &key,
                              const std::function<void()> &work)
{
    QAction *action = makeAction(&window, name, text, key);
    connect(action, &QAction::triggered, this, work);
    addActions(group, {action});
    return action;
}

QAction *Workbench::enableFor(QAction *action, const std::function<bool(const Session &)> &condition)
{
    const auto update = [this, action, condition] {
        action->setEnabled(session() && (!condition || condition(*session())));
    };
    connect(&sessions, &OpenSessions::activity, this, update);
    for (const auto signal :
         {&ShownConversation::replaced, &ShownConversation::stepSelected, &ShownConversation::runningChanged})
        connect(&shown, signal, this, update);
    update();
    return action;
}

void Workbench::bringToFront()
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

void Workbench::open(QDialog *dialog)
{
    dialog->setParent(&window, dialog->windowFlags());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Workbench::report(const QString &message)
{
    window.statusBar()->showMessage(withLatinIsolated(message), statusMessageMs);
    announce(&window, message);
}

void Workbench::tell(const QString &title, const QString &text)
{
    open(makeMessageBox(title, text));
}

void Workbench::confirm(const QString &title, const QString &text, const QString &button,
                        const std::function<void()> &work)
{
    QMessageBox *question = makeMessageBox(title, text);
    QPushButton *yes = question->addButton(button, QMessageBox::DestructiveRole);
    yes->setObjectName("confirm");
    question->setDefaultButton(question->addButton(tr("Cancel"), QMessageBox::RejectRole));
    connect(yes, &QPushButton::clicked, this, work, Qt::QueuedConnection);
    open(question);
}

} // namespace sadna
