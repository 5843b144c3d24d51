#include "ui/mcp/ServerImporter.h"

#include "ui/mcp/ScopeChoice.h"
#include "ui/theme/FlatStyle.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QtConcurrentRun>

namespace sadna::mcp {

ServerImporter::ServerImporter(WatchedPool &pool, QWidget *parent)
    : Dialog(parent), m_pool(pool), m_source(new QComboBox), m_text(makeCodeBox("mcpJson", tr("JSON"))),
      m_table(makeTable("mcpFound", tr("Servers found"), {tr("Server"), tr("What it runs or reaches")})),
      m_scope(makeScopeChoice(Scope::Project)), m_outcome(makeMessage("mcpOutcome")),
      m_save(makeDialogButton("mcpSave", tr("&Add the ticked servers")))
{
    setWindowTitle(tr("Paste or import MCP servers"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_source->setObjectName("mcpSource");

    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->addItem(tr("JSON that you paste"));
    m_text->setPlaceholderText(tr("Paste the JSON from the server's README here."));
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QPushButton *browse = makeDialogButton("mcpBrowse", tr("Another &file…"));
    QPushButton *cancel = makeDialogButton("mcpCancel", tr("Cancel"));
    setPrimary(m_save);

    auto *top = new QHBoxLayout;
    top->addWidget(makeCaption(tr("From"), m_source));
    top->addWidget(m_source, 1);
    top->addWidget(browse);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(makeCaption(tr("Available in"), m_scope));
    buttons->addWidget(m_scope);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_save);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_text, 2);
    column->addWidget(m_table, 1);
    column->addWidget(m_outcome);
    column->addLayout(buttons);
    resize(fontMetrics().height() * 42, fontMetrics().height() * 30);
    m_text->setFocus();

    connect(m_source, &QComboBox::currentIndexChanged, this, &ServerImporter::read);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ServerImporter::read);
    connect(m_table, &QTreeWidget::itemChanged, this, [this] { m_save->setEnabled(!chosen().isEmpty()); });
    connect(browse, &QPushButton::clicked, this, &ServerImporter::chooseFile);
    connect(m_save, &QPushButton::clicked, this, &ServerImporter::save);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    whenReady(QtConcurrent::run(importSources, pool.project()), this, [this](const QList<ImportSource> &sources) {
        for (const ImportSource &source : sources)
            m_source->addItem(u"%1: %2"_s.arg(source.program, source.path), source.path);
    });
    read();
}

void ServerImporter::chooseFile()
{
    auto *dialog = new QFileDialog(this, tr("Import MCP servers"), m_pool.project());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_source->addItem(path, path);
        m_source->setCurrentIndex(m_source->count() - 1);
    });
    dialog->open();
}

// A file's text is not shown, as it may hold keys.
void ServerImporter::read()
{
    const QString path = m_source->currentData().toString();
    const QByteArray pasted = m_text->toPlainText().trimmed().toUtf8();
    m_text->setVisible(path.isEmpty());
    m_save->setEnabled(false);
    const auto parse = [path, pasted]() -> Result<Import> {
        if (!path.isEmpty())
            return importServersFrom(path);
        return pasted.isEmpty() ? Import() : importServers(pasted);
    };
    m_reading.await(QtConcurrent::run(parse), this, [this](const Result<Import> &import) { showImport(import); });
}

void ServerImporter::showImport(const Result<Import> &import)
{
    m_found = import ? import->servers : QList<ServerConfig>();
    m_table->clear();
    for (const ServerConfig &server : std::as_const(m_found)) {
        auto *item = new QTreeWidgetItem(m_table, {server.name, server.fullSummary()});
        item->setFont(1, monoFont());
        item->setToolTip(1, plainToolTip(item->text(1)));
        item->setCheckState(0, Qt::Checked);
    }
    if (!import)
        return showMessage(m_outcome, import.error().message, Color::Danger);
    const QString rights =
        tr("Programs run outside the sandbox, with all your rights. Keys and tokens go into the keychain.");
    showMessage(m_outcome, (QStringList{rights} + import->warnings).join(u'\n'),
                import->warnings.isEmpty() ? Color::Muted : Color::Warning);
}

QList<ServerConfig> ServerImporter::chosen() const
{
    QList<ServerConfig> servers;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        if (m_table->topLevelItem(row)->checkState(0) != Qt::Checked)
            continue;
        servers.append(m_found[row]);
        servers.last().scope = m_scope->currentData().value<Scope>();
    }
    return servers;
}

void ServerImporter::save()
{
    m_save->setEnabled(false);
    const QList<ServerConfig> servers = chosen();
    const auto saveAll = [servers](const QString &project) {
        QStringList problems;
        for (const ServerConfig &server : servers) {
            if (const Result<> result = saveServer(project, server); !result)
                problems.append(result.error().message);
        }
        if (!problems.isEmpty() && problems.size() < servers.size())
            problems.prepend(tr("Added %1 of %2.").arg(servers.size() - problems.size()).arg(servers.size()));
        return problems.isEmpty() ? Result<>() : fail(problems.join(u'\n'));
    };
    m_pool.change(saveAll, this, [this, servers](const Result<> &result) {
        m_save->setEnabled(true);
        if (!result)
            return showMessage(m_outcome, result.error().message, Color::Danger);
        emit saved(servers.value(0));
        accept();
    });
}

} // namespace sadna::mcp
