#include "ui/settings/AllowedPathsEditor.h"

#include "agentlib/core/Text.h"
#include "agentlib/policy/ResolvePath.h"
#include "ui/dialogs/Parts.h"
#include "ui/settings/SettingsPage.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>

namespace sadna {

AllowedPathsEditor::AllowedPathsEditor(QString project, const QList<AllowedPath> &paths)
    : m_project(std::move(project)), m_list(new QTreeWidget),
      m_remover(makeDialogButton("allowedPathsRemove", tr("Remove")))
{
    m_list->setObjectName("allowedPaths");
    m_list->setAccessibleName(tr("Allowed paths"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setMinimumHeight(3 * fontMetrics().height());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton *adder = makeDialogButton("allowedPathsAdd", tr("Add folder…"));

    QVBoxLayout *section =
        makeSection(tr("Allowed paths"), tr("The agent's tools and commands reach no other files of yours."));
    section->setContentsMargins({});
    setLayout(section);
    section->addWidget(m_list, 1);
    auto *row = new QHBoxLayout;
    section->addLayout(row);
    row->addStretch();
    row->addWidget(adder);
    row->addWidget(m_remover);

    connect(adder, &QPushButton::clicked, this, &AllowedPathsEditor::chooseFolder);
    connect(m_remover, &QPushButton::clicked, this, [this] {
        delete m_list->currentItem();
        emit changed();
    });
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &AllowedPathsEditor::updateRemover);
    connect(this, &AllowedPathsEditor::changed, this, &AllowedPathsEditor::updateRemover);
    for (const AllowedPath &allowed : paths)
        add(allowed);
}

QList<AllowedPath> AllowedPathsEditor::paths() const
{
    QList<AllowedPath> paths;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        paths.append({item->data(0, Qt::UserRole).toString(),
                      qobject_cast<QComboBox *>(m_list->itemWidget(item, 1))->currentData().toBool()});
    }
    return paths;
}

void AllowedPathsEditor::add(const AllowedPath &allowed)
{
    const QString caption = allowed.path == u'.' ? tr("The project's folder") : revealInvisible(allowed.path);
    auto *item = new QTreeWidgetItem(m_list, {caption});
    item->setData(0, Qt::UserRole, allowed.path);
    item->setToolTip(0, plainToolTip(QDir::cleanPath(absolutePath(allowed.path, m_project))));
    auto *access = new QComboBox;
    access->setAccessibleDescription(tr("Access to %1").arg(caption));
    access->addItem(tr("Read only"), false);
    access->addItem(tr("Read and write"), true);
    access->setCurrentIndex(access->findData(allowed.writable));
    connect(access, &QComboBox::currentIndexChanged, this, &AllowedPathsEditor::changed);
    m_list->setItemWidget(item, 1, access);
    emit changed();
}

void AllowedPathsEditor::chooseFolder()
{
    auto *dialog = new QFileDialog(this, tr("Allow a folder"), m_project);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &folder) {
        // Relative, it holds in the project's worktrees too.
        const bool isInProject = isWithin(folder, m_project);
        const QString path = isInProject ? QDir(m_project).relativeFilePath(folder) : folder;
        if (std::ranges::count(paths(), path, &AllowedPath::path) == 0)
            add({path, isInProject});
    });
    dialog->open();
}

void AllowedPathsEditor::updateRemover()
{
    m_remover->setEnabled(m_list->topLevelItemCount() > 1 && !m_list->selectedItems().isEmpty());
}

} // namespace sadna
