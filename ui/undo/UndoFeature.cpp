#include "ui/undo/UndoFeature.h"

#include "agentlib/core/Async.h"
#include "agentlib/core/Text.h"
#include "agentlib/store/StoreTasks.h"
#include "agentlib/workspace/Undo.h"
#include "ui/CentrePane.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/timeline/TimelinePane.h"
#include "ui/undo/Reverting.h"

namespace sadna {
namespace {

class UndoActions : public QObject
{
public:
    explicit UndoActions(Workbench &bench) : QObject(&bench), m_bench(bench)
    {
        // A prompt is no step, so the chat's selection of one is kept here.
        for (const auto signal : {&ShownConversation::replaced, &ShownConversation::stepSelected})
            connect(&bench.shown, signal, this, [this] { m_selectedPrompt = 0; });

        add(
            "undoPrompt", Tr::tr("&Undo the last prompt…"), u"Ctrl+Alt+Z"_s, [this] { rewindBefore(lastPrompt()); },
            [this] { return lastPrompt() > 0; });
        add(
            "undoAll", Tr::tr("Undo all changes to &files…"), u"Ctrl+Alt+X"_s, [this] { undoAll(); },
            [] { return true; });
        add(
            "redo", Tr::tr("&Take back the last undo…"), u"Ctrl+Alt+Shift+Z"_s, [this] { redo(); },
            [this] { return state().lastUndoSeq() > 0; });
        QAction *rewind = add(
            "rewind", Tr::tr("&Rewind to here…"), u"Ctrl+Alt+B"_s, [this] { rewindToSelection(); },
            [this] { return m_selectedPrompt > 0 || selectedStep() >= 0; });
        QAction *edit = add(
            "editPrompt", Tr::tr("&Edit this prompt and go again…"), u"Ctrl+E"_s, [this] { editPrompt(); },
            [this] { return lastPrompt() > 0; });
        QAction *fork = bench.enableFor(
            bench.addAction(MenuGroup::EditUndo, "fork", Tr::tr("For&k from here"), u"Ctrl+Shift+K"_s,
                            [this] { forkAtSelection(); }),
            [](const Session &session) { return !session.isReadOnly() && !session.state().steps().isEmpty(); });

        bench.chat.setRowActions({rewind, edit, fork});
        connect(&bench.chat, &ChatPane::eventSelected, this, [this, rewind](qint64 seq) {
            m_selectedPrompt = promptAtOrBefore(state(), seq) == seq ? seq : 0;
            rewind->setEnabled(canUndo(m_bench) && (m_selectedPrompt > 0 || selectedStep() >= 0));
        });
        addStepActions();
    }

private:
    QAction *add(const char *name, const QString &text, const QString &key, const std::function<void()> &work,
                 const std::function<bool()> &condition)
    {
        return m_bench.enableFor(m_bench.addAction(MenuGroup::EditUndo, name, text, key, work),
                                 [this, condition](const Session &) { return canUndo(m_bench) && condition(); });
    }

    // The timeline's own button means its step, whatever is selected in the chat.
    void addStepActions()
    {
        QAction *rewind = makeAction(this, "rewindToStep", Tr::tr("Rewind to here…"), {});
        connect(rewind, &QAction::triggered, this, [this] { rewindToStep(); });
        m_bench.enableFor(rewind, [this](const Session &) { return canUndo(m_bench) && selectedStep() >= 0; });
        m_bench.timeline.addStepAction(rewind, Tr::tr("Rewind"));
    }

    const ConversationState &state() const { return m_bench.session()->state(); }
    qsizetype selectedStep() const { return m_bench.shown.selectedStep(); }
    qint64 lastPrompt() const { return promptAtOrBefore(state(), state().events().size()); }
    const Prompt &promptAt(qint64 seq) const { return *state().events()[seq - 1].as<Prompt>(); }
    QString quoted(qint64 promptSeq) const { return firstLine(promptAt(promptSeq).text, 80); }

    // What the user has typed meanwhile is kept below it.
    void offerPrompt(const Prompt &prompt)
    {
        const QString &text = prompt.text;
        const QString draft = m_bench.chat.draft();
        m_bench.chat.setDraft(draft.trimmed().isEmpty() || draft == text ? text : text + "\n\n"_L1 + draft);
        m_bench.chat.addAttachments(prompt.images);
        m_bench.centre.showChat();
        m_bench.chat.menuActions().focusComposer->trigger();
    }

    void rewindBefore(qint64 promptSeq)
    {
        previewUndo(m_bench, UndoRequest::backToBeforePrompt(state(), promptSeq),
                    {Tr::tr("Rewind"), Tr::tr("Rewind to before “%1”").arg(quoted(promptSeq)), Tr::tr("Rewind")});
    }

    void rewindToStep()
    {
        const Step &step = state().steps()[selectedStep()];
        const QString name = step.kind == Step::Kind::Request
                                 ? Tr::tr("the model's reply")
                                 : step.toolName + u' ' + firstLine(callSubject(step, state().project()), 80);
        previewUndo(m_bench, UndoRequest::backToStep(state(), selectedStep()),
                    {Tr::tr("Rewind"), Tr::tr("Rewind to just after step %L1: %2").arg(selectedStep() + 1).arg(name),
                     Tr::tr("Rewind")});
    }

    void rewindToSelection()
    {
        if (m_selectedPrompt > 0)
            rewindBefore(m_selectedPrompt);
        else
            rewindToStep();
    }

    void undoAll()
    {
        previewUndo(m_bench, {},
                    {Tr::tr("Undo"), Tr::tr("Undo all that this conversation did to files"), Tr::tr("Undo")});
    }

    void redo()
    {
        previewUndo(m_bench, UndoRequest::ofLastUndo(state()).value_or(UndoRequest()),
                    {Tr::tr("Undo"), Tr::tr("Take back the last undo"), Tr::tr("Take it back")});
    }

    void editPrompt()
    {
        qint64 seq = m_selectedPrompt;
        if (seq == 0 && selectedStep() >= 0)
            seq = state().steps()[selectedStep()].promptSeq;
        if (seq == 0 || state().isRewound(seq))
            seq = lastPrompt();
        const QString heading = Tr::tr("Rewind to before “%1”, and edit it");
        previewUndo(m_bench, UndoRequest::backToBeforePrompt(state(), seq),
                    {Tr::tr("Edit a prompt"), heading.arg(quoted(seq)), Tr::tr("Rewind and edit")},
                    [this, prompt = promptAt(seq)] { offerPrompt(prompt); });
    }

    void forkAtSelection()
    {
        const Session &session = *m_bench.session();
        const Prompt prompt = m_selectedPrompt > 0 ? promptAt(m_selectedPrompt) : Prompt();
        const UndoRequest point =
            m_selectedPrompt > 0
                ? UndoRequest::backToBeforePrompt(state(), m_selectedPrompt)
                : UndoRequest::backToStep(state(), selectedStep() >= 0 ? selectedStep() : state().steps().size() - 1);
        const auto forking = withStore([state = state(), toSeq = point.rewindTo.value_or(1), title = session.title()](
                                           Store &store) { return forkConversation(store, state, toSeq, title); });
        whenReady(forking, this, [this, prompt, project = session.project()](const Result<QString> &id) {
            if (!id)
                return m_bench.tell(Tr::tr("Cannot fork it"), id.error().message);
            m_bench.sessions.showStored(*id, project);
            offerPrompt(prompt);
        });
    }

    Workbench &m_bench;
    qint64 m_selectedPrompt = 0;
};

} // namespace

void addUndo(Workbench &bench)
{
    new UndoActions(bench);
}

} // namespace sadna
