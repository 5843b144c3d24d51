#include "ui/chat/composer/Outbox.h"

#include "agentlib/loop/Estimate.h"
#include "ui/chat/Composer.h"
#include "ui/chat/PromptEdit.h"
#include "ui/chat/RunMenus.h"
#include "ui/chat/composer/AttachmentBar.h"
#include "ui/chat/composer/Completer.h"
#include "ui/chat/composer/QueueList.h"

#include <QAction>
#include <QDateTime>
#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>

namespace sadna {
namespace {

constexpr qsizetype longestInField = 100'000;

std::optional<QString> compactionFocus(const QString &text)
{
    static const QRegularExpression call(uR"(\A\s*/compact(?:\s|\z))"_s, QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = call.match(text);
    return match.hasMatch() ? std::optional(text.mid(match.capturedEnd()).trimmed()) : std::nullopt;
}

} // namespace

Outbox::Outbox(Composer *composer, QueueList *queue, QWidget *pane)
    : QObject(pane), m_composer(composer), m_queue(queue), m_completer(new Completer(composer->edit(), pane))
{
    PromptEdit *edit = composer->edit();
    edit->setHistory([this] { return history(); });
    connect(edit, &QTextEdit::textChanged, this, &Outbox::draftChanged);
    connect(edit, &PromptEdit::attachmentPasted, this, [this](const QMimeData *data) { attach(*data); });
    connect(composer->attachmentBar(), &AttachmentBar::removed, edit, [edit](const QString &text) {
        edit->insertPlainText(text);
        edit->setFocus();
    });
    connect(queue, &QueueList::editRequested, this, &Outbox::editQueued);
    connect(queue, &QueueList::sendRequested, this, [this](qint64 id) {
        if (const std::optional<QueuedMessage> message = m_session->takeQueued(id))
            submit(message->prompt, true);
    });
    connect(this, &Outbox::draftChanged, this, &Outbox::showEstimate);
}

Outbox::Draft &Outbox::draftOf(Session *session)
{
    Draft &draft = m_drafts[session];
    if (draft.attachments)
        return draft;
    draft.attachments = new Attachments(session->project(), this);
    connect(draft.attachments, &Attachments::changed, this, &Outbox::draftChanged);
    connect(draft.attachments, &Attachments::failed, this,
            [this, session](const Error &error) { emit failed(session, error); });
    connect(session, &Session::eventsAppended, this, [this, session](const QList<Event> &events) {
        if (std::ranges::any_of(events, &Event::as<Prompt>))
            draftOf(session).unconfirmed.clear();
    });
    connect(session, &QObject::destroyed, this,
            [this](const QObject *gone) { delete m_drafts.take(gone).attachments; });
    return draft;
}

void Outbox::setSession(Session *session)
{
    if (m_session)
        draftOf(m_session).text = m_composer->edit()->prompt();
    m_session = session;
    const Draft draft = session ? draftOf(session) : Draft();
    const QSignalBlocker unchangedDraft(this);
    m_composer->edit()->setPrompt(draft.text);
    m_composer->attachmentBar()->setAttachments(draft.attachments);
    m_queue->setSession(session);
    m_completer->setProject(session && !session->isReadOnly() ? session->project() : QString());
    setExtraCommands(draft.extraCommands);
}

void Outbox::setExtraCommands(const QList<SlashCommand> &commands)
{
    if (m_session)
        draftOf(m_session).extraCommands = commands;
    const SlashCommand compact{u"compact"_s, tr("Summarise the earlier turns to make room"), tr("[what to keep]")};
    m_completer->setCommands(QList{compact} + commands);
}

void Outbox::setWindowCommands(const QMap<QString, QAction *> &commands)
{
    m_windowCommands = commands;
    QList<SlashCommand> offered;
    for (const auto &[name, action] : commands.asKeyValueRange())
        offered.append({name, action->iconText()});
    m_completer->setFallbackCommands(offered);
}

// With words after it, it is a message for the agent.
bool Outbox::runWindowCommand(const QString &typed)
{
    const QString name = typed.mid(1).toLower();
    QAction *action = typed.startsWith(u'/') && !m_completer->hasCommand(name) ? m_windowCommands.value(name) : nullptr;
    if (action && action->isEnabled())
        action->trigger();
    else if (action)
        emit failed(m_session, {tr("“%1” is not available now.").arg(action->iconText())});
    return action;
}

Prompt Outbox::prompt() const
{
    const Attachments *attachments = m_drafts.value(m_session).attachments;
    return promptWith(m_composer->edit()->prompt(), attachments ? attachments->items() : QList<Attachment>());
}

void Outbox::setDraft(const QString &text)
{
    m_composer->edit()->setPrompt({});
    if (m_session)
        putBack(m_session, {text});
}

void Outbox::giveBack(Session *session, const QString &text)
{
    putBack(session, {text, std::exchange(draftOf(session).unconfirmed, {})});
}

void Outbox::putBack(Session *session, const Prompt &prompt)
{
    Draft &draft = draftOf(session);
    QList<Attachment> attachments;
    for (const Image &image : prompt.images)
        attachments.append(attachmentOf(image));
    if (prompt.text.size() > longestInField) {
        attachments.append(pastedText(prompt.text));
    } else if (!prompt.text.isEmpty()) {
        const QString typed = session == m_session ? m_composer->edit()->prompt() : draft.text;
        draft.text = typed.isEmpty() ? prompt.text : prompt.text + "\n\n"_L1 + typed;
        if (session == m_session)
            m_composer->edit()->setPrompt(draft.text);
    }
    if (!attachments.isEmpty())
        draft.attachments->setItems(attachments + draft.attachments->items());
}

bool Outbox::canSubmit() const
{
    const Attachments *attachments = m_drafts.value(m_session).attachments;
    return attachments && !attachments->isPreparing() &&
           (!attachments->items().isEmpty() || !m_composer->edit()->prompt().trimmed().isEmpty());
}

void Outbox::submit(bool steers)
{
    const Prompt whole = prompt();
    const QString typed = m_composer->edit()->takePrompt();
    m_typed.append(typed);
    if (runWindowCommand(typed.trimmed()))
        return;
    if (const std::optional<QString> focus = compactionFocus(typed))
        return emit compactRequested(*focus);
    draftOf(m_session).attachments->setItems({});
    submit(whole, steers);
}

void Outbox::submit(const Prompt &prompt, bool steers)
{
    if (m_session->isRunning())
        return m_session->enqueue({prompt, steers});
    draftOf(m_session).unconfirmed = prompt.images;
    emit sendRequested(prompt);
}

void Outbox::editQueued(qint64 id)
{
    if (const std::optional<QueuedMessage> message = m_session->takeQueued(id))
        putBack(m_session, message->prompt);
    m_composer->setFocus();
}

void Outbox::editLastQueued()
{
    if (const QList<QueuedMessage> messages = m_session->queue(); !messages.isEmpty())
        editQueued(messages.last().id);
}

void Outbox::chooseFiles()
{
    auto *dialog = new QFileDialog(m_composer, tr("Attach files"), m_session->project());
    dialog->setObjectName("attachDialog");
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::filesSelected, draftOf(m_session).attachments, &Attachments::addFiles);
    dialog->open();
}

void Outbox::attach(const QMimeData &data)
{
    if (Attachments::accepts(data))
        draftOf(m_session).attachments->add(data);
    else
        m_composer->edit()->insertPlainText(data.text());
    m_composer->setFocus();
}

void Outbox::showEstimate()
{
    const bool isDue = m_session && m_session->isLoaded() && !m_session->isRunning();
    m_composer->setEstimate(isDue ? estimateRequest(m_session->state(), m_composer->menus()->model(), prompt(),
                                                    QDateTime::currentMSecsSinceEpoch())
                                  : Estimate(),
                            canSubmit());
}

// The newest last. This conversation's prompts come nearer than those typed in others.
QStringList Outbox::history() const
{
    QStringList texts = m_typed;
    for (const Event &event : m_session->state().events()) {
        // The log has a slash command with its text added.
        if (const auto *sent = event.as<Prompt>(); sent && event.line.isEmpty() && sent->text.size() <= longestInField)
            texts.append(sent->text.startsWith(u'/') ? sent->text.section("\n\n"_L1, 0, 0) : sent->text);
    }
    std::ranges::reverse(texts);
    texts.removeDuplicates();
    texts.removeAll(QString());
    std::ranges::reverse(texts);
    return texts;
}

} // namespace sadna
