#include "ui/undo/PlanDialog.h"

#include "agentlib/store/StoreTasks.h"
#include "ui/Controls.h"
#include "ui/changes/DiffView.h"
#include "ui/changes/FileDiff.h"
#include "ui/changes/ImageComparison.h"
#include "ui/theme/FlatStyle.h"
#include "ui/undo/PlanList.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QSplitter>
#include <QStackedWidget>

namespace sadna {
namespace {

PlainLabel *makeParagraph(const char *name, const QString &text, Color tint)
{
    auto *label = new PlainLabel(text, tint);
    label->setObjectName(QLatin1StringView(name));
    label->setWordWrap(true);
    return label;
}

QString explanationOf(const PlannedFile &file)
{
    switch (file.kind) {
    case PlannedFile::Kind::Merged:
        return PlanDialog::tr("Your own edits to this file are kept.");
    case PlannedFile::Kind::MayBeUsers:
        return PlanDialog::tr("Left alone: %1. Tick it to take it back all the same.").arg(file.reason);
    case PlannedFile::Kind::Conflict:
        return (file.canBeChosen ? PlanDialog::tr("Left alone: %1. Tick it to write both sides, as below, and "
                                                  "choose between them in your editor.")
                                 : PlanDialog::tr("Left alone: %1. Below is what stands in the way."))
            .arg(file.reason);
    case PlannedFile::Kind::Blocked:
        return PlanDialog::tr("Left alone: %1").arg(file.reason);
    case PlannedFile::Kind::Clean:
        break;
    }
    if (!file.wanted)
        return PlanDialog::tr("This file will be deleted.");
    return file.now ? PlanDialog::tr("This file will change as shown.") : PlanDialog::tr("This file will be created.");
}

QFuture<Result<SharedDiff>> loadPlannedDiff(const FilePlan &plan, const PlannedFile &file)
{
    return withStore([plan, file](Store &store) -> Result<SharedDiff> {
        const Result<FileContent> now = plan.content(store, file.now);
        SADNA_TRY(now);
        const Result<FileContent> wanted = plan.content(store, file.wanted);
        SADNA_TRY(wanted);
        return compareContents({.path = file.path, .oldPath = file.path, .before = file.now, .after = file.wanted},
                               {now->bytes, wanted->bytes});
    });
}

} // namespace

PlanDialog::PlanDialog(FilePlan plan, Content content)
    : m_plan(std::move(plan)), m_content(std::move(content)), m_list(new PlanList(m_plan.files, m_content.project)),
      m_explanation(makeParagraph("planExplanation", {}, Color::Text))
{
    setObjectName("planDialog");
    setWindowTitle(m_content.title);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(8);
    PlainLabel *heading = makeParagraph("planHeading", m_content.heading, Color::Text);
    heading->setFont(uiFont(QFont::Bold));
    column->addWidget(heading);
    const bool isOfBoth = !m_content.conversationEffect.isEmpty();
    m_conversation =
        addChoice("includeConversation", tr("The &conversation: %1").arg(m_content.conversationEffect), isOfBoth);
    m_files = addChoice("includeFiles", {}, !m_plan.files.isEmpty() || m_content.folderCount > 0);
    m_conversation->setVisible(isOfBoth);
    m_files->setVisible(isOfBoth);
    for (const QString &warning : m_content.warnings.mid(0, 3))
        column->addWidget(makeParagraph("planWarning", warning, Color::Warning));
    if (m_plan.files.isEmpty()) {
        m_list->setParent(this);
        m_explanation->setParent(this);
        m_list->hide();
        m_explanation->hide();
    } else {
        column->addWidget(makeFilesPane(), 1);
        m_list->setFocus();
    }
    PlainLabel *footnote = makeParagraph("planFootnote", m_content.footnote, Color::Muted);
    footnote->setFont(smallFont());
    column->addWidget(footnote);

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancelPlan");
    m_accept = buttons->addButton(m_content.acceptCaption, QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("acceptPlan");
    setPrimary(m_accept);
    column->addWidget(buttons);
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &PlanList::choiceChanged, this, &PlanDialog::showChoices);
    showChoices();
    const int narrow = 620;
    resize(m_plan.files.isEmpty() ? QSize(narrow, column->totalHeightForWidth(narrow)) : QSize(980, 600));
}

QCheckBox *PlanDialog::addChoice(const char *name, const QString &text, bool isPossible)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(QLatin1StringView(name));
    box->setChecked(isPossible);
    box->setEnabled(isPossible);
    layout()->addWidget(box);
    layout()->setAlignment(box, Qt::AlignLeading);
    connect(box, &QCheckBox::toggled, this, &PlanDialog::showChoices);
    return box;
}

QWidget *PlanDialog::makeListPane()
{
    m_all = new QCheckBox;
    m_all->setObjectName("chooseAllFiles");
    connect(m_all, &QCheckBox::clicked, this,
            [this] { m_list->chooseAll(!m_list->areAllChosen() || FilePlan{m_list->files()}.chosen().isEmpty()); });
    auto *strip = new Strip;
    strip->row()->addWidget(m_all);
    auto *pane = new QWidget;
    QVBoxLayout *column = makeColumn(pane);
    column->addWidget(strip);
    column->addWidget(m_list, 1);
    return pane;
}

QWidget *PlanDialog::makeFilesPane()
{
    m_diff = new DiffView;
    m_images = new ImageComparison;
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_images);
    m_pages->addWidget(m_diff);
    // The previous file's lines must not stand under this one's name.
    connect(m_diff, &DiffView::laidOut, this, [this] {
        if (m_diff->diff() == m_wantedDiff)
            m_pages->setCurrentWidget(m_diff);
    });
    auto *strip = new Strip;
    strip->row()->addWidget(m_explanation);
    auto *file = new QWidget;
    QVBoxLayout *column = makeColumn(file);
    column->addWidget(strip);
    column->addWidget(m_pages, 1);

    auto *splitter = new QSplitter;
    splitter->setFrameShape(QFrame::StyledPanel);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeListPane());
    splitter->addWidget(file);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({320, 620});
    connect(m_list, &RowView::rowPicked, this, &PlanDialog::showFile);
    // What needs a decision comes first.
    const auto doubtful = std::ranges::find(m_plan.files, false, &PlannedFile::isChosen);
    const int first = doubtful == m_plan.files.end() ? 0 : int(doubtful - m_plan.files.begin());
    m_list->markRow(first);

    showFile(first);
    return splitter;
}

void PlanDialog::showFile(int row)
{
    const PlannedFile &file = m_plan.files[row];
    m_explanation->setText(explanationOf(file));
    m_wantedDiff.reset();
    m_images->setImages({}, {});
    m_pages->setCurrentWidget(m_images);
    if (file.kind == PlannedFile::Kind::Blocked)
        return m_loading.discard();
    m_loading.await(loadPlannedDiff(m_plan, file), this, [this](const Result<SharedDiff> &diff) {
        const QStringList notes = diff ? (*diff)->notes : QStringList{diff.error().message};
        m_explanation->setText((QStringList{m_explanation->text()} + notes).join(u' '));
        if (!diff)
            return;
        m_wantedDiff = *diff;
        m_images->setImages(m_wantedDiff->imageBefore, m_wantedDiff->imageAfter);
        if (!m_wantedDiff->lines.isEmpty())
            m_diff->setDiff(m_wantedDiff);
    });
}

void PlanDialog::showChoices()
{
    const int chosen = int(FilePlan{m_list->files()}.chosen().size());
    QString effect = tr("%L1 of %L2 will change").arg(chosen).arg(m_plan.files.size());
    if (m_all) {
        m_all->setText(effect);
        m_all->setAccessibleName(tr("All files: %1").arg(effect));
        m_all->setCheckState(chosen == 0 ? Qt::Unchecked : m_list->areAllChosen() ? Qt::Checked : Qt::PartiallyChecked);
        m_all->setEnabled(includesFiles() && std::ranges::any_of(m_plan.files, &PlannedFile::canBeChosen));
    }
    if (m_plan.files.isEmpty())
        effect = m_content.folderCount > 0 ? tr("only folders will change") : tr("none has changed since");
    else if (!includesFiles())
        effect = tr("they stay as they are");
    m_files->setText(tr("The &files: %1").arg(effect));
    m_list->setEnabled(includesFiles());
    m_accept->setEnabled(includesConversation() || (includesFiles() && (chosen > 0 || m_plan.files.isEmpty())));
}

QList<PlannedFile> PlanDialog::files() const
{
    return includesFiles() ? m_list->files() : QList<PlannedFile>();
}

bool PlanDialog::includesFiles() const
{
    return m_files->isChecked();
}

bool PlanDialog::includesConversation() const
{
    return m_conversation->isChecked();
}

} // namespace sadna
