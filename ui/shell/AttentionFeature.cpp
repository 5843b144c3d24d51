#include "ui/shell/AttentionFeature.h"

#include "agentlib/core/Text.h"
#include "ui/CentrePane.h"
#include "ui/Controls.h"
#include "ui/Navigator.h"
#include "ui/WindowState.h"
#include "ui/Workbench.h"
#include "ui/access/Announcement.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/desktop/Notifications.h"
#include "ui/timeline/StepText.h"

#include <QApplication>
#include <QMainWindow>

namespace sadna {
namespace {

constexpr auto quietKey = "notifications/off"_L1;

// Empty if the event is no reason to interrupt. A command or a reply could hold a secret, and a notification may
// show on a locked screen, so neither is quoted.
QString newsOf(const ConversationState &state, const Event &event)
{
    if (event.as<PermissionAsked>())
        return Tr::tr("%1 needs your approval.").arg(stepName(state.steps().value(state.stepIndexOf(event))));
    if (event.as<QuestionAsked>())
        return Tr::tr("The agent has a question for you.");
    const auto *ended = event.as<RunEnded>();
    if (!ended || !event.line.isEmpty() || ended->outcome == Outcome::Stopped || ended->outcome == Outcome::Crashed)
        return {};
    return ended->outcome == Outcome::Completed ? Tr::tr("The agent has finished.")
                                                : Tr::tr("The agent stopped before it had finished.");
}

// The cards of the conversation in view announce themselves, with what they ask.
void announceNews(Workbench &bench, const Session &session, const QList<Event> &events)
{
    for (const Event &event : events) {
        const QString news = newsOf(session.state(), event);
        if (!news.isEmpty() && &session != bench.session())
            announce(&bench.window, session.title() + u": "_s + news);
        else if (event.as<RunEnded>())
            announce(&bench.window, news);
    }
}

} // namespace

void addAttention(Workbench &bench)
{
    QAction *notify = makeAction(&bench.window, "notify", Tr::tr("Desktop &notifications"), u"Ctrl+Alt+9"_s);
    notify->setCheckable(true);
    notify->setChecked(!bench.state.value(quietKey).toBool());
    QObject::connect(notify, &QAction::toggled, &bench, [&bench](bool on) { bench.state.setValue(quietKey, !on); });
    bench.addActions(MenuGroup::ViewLook, {notify});

    auto *notifications = new Notifications(&bench);
    QObject::connect(&bench.sessions, &OpenSessions::eventsAppended, notifications,
                     [&bench, notify, notifications](const Session *session, const QList<Event> &events) {
                         if (!session->isRunning())
                             return;
                         if (QApplication::activeWindow())
                             return announceNews(bench, *session, events);
                         for (const Event &event : events) {
                             const QString news = newsOf(session->state(), event);
                             if (!news.isEmpty())
                                 QApplication::alert(&bench.window);
                             if (!news.isEmpty() && notify->isChecked())
                                 notifications->show(session->id(), session->title(), news);
                         }
                     });
    QObject::connect(notifications, &Notifications::clicked, &bench, [&bench](const QString &id) {
        bench.centre.showChat();
        bench.navigator.resume(id);
        bench.bringToFront();
    });
    const auto withdrawSeen = [&bench, notifications] {
        if (bench.session() && bench.window.isActiveWindow())
            notifications->withdraw(bench.session()->id());
    };
    QObject::connect(qApp, &QApplication::focusChanged, notifications, withdrawSeen);
    QObject::connect(&bench.sessions, &OpenSessions::currentChanged, notifications, withdrawSeen);
}

} // namespace sadna
