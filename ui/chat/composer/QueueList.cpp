#include "ui/chat/composer/QueueList.h"

#include "agentlib/core/Text.h"
#include "ui/theme/PlainLabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace sadna {

QueueList::QueueList(QWidget *parent) : Plate(Color::Code, Color::Border, 10, parent)
{
    setObjectName("queue");
    setAccessibleName(tr("Messages that wait"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 4, 4, 4);
    column->setSpacing(0);
    hide();
}

void QueueList::setSession(Session *session)
{
    if (m_session)
        m_session->disconnect(this);
    m_session = session;
    if (session) {
        connect(session, &Session::queueChanged, this, &QueueList::rebuild);
        connect(session, &Session::runningChanged, this, &QueueList::rebuild);
    }
    rebuild();
}

void QueueList::rebuild()
{
    constexpr qsizetype mostRows = 6;
    discardItems(*layout());
    const QList<QueuedMessage> messages = m_session ? m_session->queue() : QList<QueuedMessage>();
    for (const QueuedMessage &message : messages.mid(0, mostRows))
        layout()->addWidget(makeRow(message));
    if (messages.size() > mostRows)
        layout()->addWidget(new PlainLabel(tr("and %1 more").arg(messages.size() - mostRows), Color::Muted));
    setVisible(!messages.isEmpty());
}

QWidget *QueueList::makeRow(const QueuedMessage &message)
{
    const QString &text = message.prompt.text;
    auto *label = new PlainLabel(text.isEmpty() ? tr("Attachments") : firstLine(text, 200));
    label->setObjectName("queuedText");
    label->setElided(true);
    label->setToolTip(plainToolTip(text));
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(label, 1);
    if (m_session->isRunning()) {
        QPushButton *when =
            quietButton("queuedWhen", message.steers ? tr("At the next step") : tr("After this run"),
                        [this, message] { m_session->replaceQueued({message.prompt, !message.steers, message.id}); });
        when->setToolTip(message.steers ? tr("Click to hold it until the run is complete")
                                        : tr("Click to send it at the agent's next step"));
        row->addWidget(when);
    } else {
        row->addWidget(quietButton("sendQueued", tr("Send now"), [this, id = message.id] { emit sendRequested(id); }));
    }
    row->addWidget(quietButton("editQueued", tr("Edit"), [this, id = message.id] { emit editRequested(id); }));
    row->addWidget(iconButton("dropQueued", u"cross"_s, tr("Do not send it"),
                              [this, id = message.id] { m_session->takeQueued(id); }));
    return widget;
}

} // namespace sadna
