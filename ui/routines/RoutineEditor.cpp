#include "ui/routines/RoutineEditor.h"

#include "agentlib/automation/schedule/CronTimes.h"
#include "ui/dialogs/Parts.h"
#include "ui/routines/RoutinePages.h"
#include "ui/theme/FlatStyle.h"

#include <QDialogButtonBox>
#include <QScrollArea>
#include <QTabWidget>
#include <QtConcurrentRun>

namespace sadna {

using namespace automation;

RoutineEditor::RoutineEditor(const RoutineContent &content)
    : m_original(content), m_name(new QLineEdit(content.file.name())), m_tabs(new QTabWidget),
      m_source(makeCodeBox(u"routineSource"_s, tr("The routine's file"))), m_status(makeMessage("routineStatus"))
{
    const bool isNew = content.hash.isEmpty();
    setObjectName("routineEditor");
    setWindowTitle(isNew ? tr("New routine") : tr("Edit routine"));
    resize(QSize(52, 37) * fontMetrics().height());
    m_name->setObjectName("routineName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setReadOnly(!isNew);
    m_tabs->setObjectName("routineTabs");
    m_tabs->setAccessibleName(tr("Parts of the routine"));
    for (const RoutinePage &page : routinePages()) {
        auto *area = new QScrollArea;
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        m_tabs->addTab(area, page.title);
    }
    m_tabs->addTab(m_source, tr("&File"));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("&Save"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("saveRoutine");
    setPrimary(m_save);

    auto *top = new QHBoxLayout;
    top->addWidget(makeCaption(tr("Name"), m_name));
    top->addWidget(m_name, 1);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons, 0, Qt::AlignBottom);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_tabs, 1);
    column->addLayout(bottom);
    m_save->setDefault(true); // only inside the dialog does this keep Enter from pressing Cancel

    connect(buttons, &QDialogButtonBox::accepted, this, &RoutineEditor::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &RoutineEditor::reject);
    connect(&m_draft, &YamlDraft::changed, this, &RoutineEditor::check);
    connect(m_name, &QLineEdit::textChanged, this, &RoutineEditor::check);
    connect(m_source, &QPlainTextEdit::textChanged, this, [this] {
        m_formsAreOutdated = true;
        m_draft.setText(m_source->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'));
    });
    m_source->setPlainText(content.text);
    m_tabs->setCurrentIndex(m_draft.isReadable() ? 0 : m_tabs->count() - 1);
    showTab(m_tabs->currentIndex());
    connect(m_tabs, &QTabWidget::currentChanged, this, &RoutineEditor::showTab);
    if (isNew)
        m_name->selectAll();
    else
        m_tabs->setFocus();
}

void RoutineEditor::buildPage(int index, const QString &focus)
{
    auto *form = new YamlForm(m_draft);
    routinePages().at(index).fill(*form);
    auto *area = static_cast<QScrollArea *>(m_tabs->widget(index));
    area->setWidget(form);
    // Queued, since the button that asks for it goes with the old form.
    connect(
        form, &YamlForm::outdated, this, [this, index](const QString &next) { buildPage(index, next); },
        Qt::QueuedConnection);

    if (QWidget *input = focus.isEmpty() ? nullptr : form->findChild<QWidget *>(focus)) {
        input->setFocus();
        QMetaObject::invokeMethod(input, [area, input] { area->ensureWidgetVisible(input); }, Qt::QueuedConnection);
    }
}

void RoutineEditor::showTab(int index)
{
    if (m_tabs->widget(index) == m_source) {
        const QSignalBlocker quiet(m_source);
        if (!m_formsAreOutdated)
            m_source->setPlainText(m_draft.text());
    } else if (m_draft.isReadable() && std::exchange(m_formsAreOutdated, false)) {
        for (int page = 0; page + 1 < m_tabs->count(); ++page)
            buildPage(page);
    }
}

void RoutineEditor::check()
{
    for (int page = 0; page + 1 < m_tabs->count(); ++page)
        m_tabs->setTabEnabled(page, m_draft.isReadable());
    m_save->setEnabled(m_draft.fault().isEmpty());
    if (!m_draft.fault().isEmpty()) {
        m_checking.discard();
        return showFault(m_draft.fault());
    }
    m_checking.await(QtConcurrent::run(parseRoutine, m_draft.text()), this, [this](const Result<Routine> &routine) {
        if (!routine)
            return showFault(routine.error().message);
        const Result<CronTimes> times = CronTimes::parse(routine->schedule);
        showMessage(
            m_status,
            times ? tr("By this schedule, the next run would be on %1.")
                        .arg(locale().toString(times->nextAfter(QDateTime::currentDateTime()), u"ddd d MMM, HH:mm"))
                  : QString(),
            Color::Muted);
    });
}

void RoutineEditor::showFault(const QString &fault)
{
    // A form shows no lines; the key that follows the number says enough.
    static const QRegularExpression lineNumber(uR"(\A\D{1,12}\d+: )"_s);
    const bool showsFile = m_tabs->currentWidget() == m_source;
    showMessage(m_status, showsFile ? fault : QString(fault).remove(lineNumber), Color::Danger);
}

void RoutineEditor::save()
{
    m_save->setEnabled(false);
    m_checking.discard();
    const auto write = [original = m_original, name = m_name->text().trimmed(),
                        text = m_draft.text()]() -> Result<RoutineFile> {
        Result<RoutineFile> file = original.hash.isEmpty() ? newRoutineFile(name) : original.file;
        SADNA_TRY(file);
        SADNA_TRY(saveRoutine(*file, text, original.hash));
        return file;
    };
    whenReady(QtConcurrent::run(write), this, [this](const Result<RoutineFile> &file) {
        m_save->setEnabled(true);
        if (!file)
            return showFault(file.error().message);
        emit saved(*file);
        accept();
    });
}

bool RoutineEditor::hasUnsavedChanges() const
{
    return m_draft.text() != m_original.text;
}

} // namespace sadna
