#include "gui/files/dialogs.h"

#include "gui/document/settings.h"

#include <QFileDialog>
#include <QPushButton>

namespace nqueens {
namespace {

QFileDialog* makeFileDialog(QWidget& parent, const QString& title) {
    auto* dialog = new QFileDialog(&parent, title, settings::lastFolder.get());
    QObject::connect(dialog, &QFileDialog::fileSelected, [](const QString& path) {
        settings::lastFolder.set(QFileInfo(path).absolutePath());
    });
    return dialog;
}

} // namespace

void askWhereToSave(QWidget& parent, const QString& title, const QString& baseName,
                    const std::vector<FileType>& types,
                    const std::function<void(const QString&, int)>& chosen) {
    QStringList filters;
    for (const FileType& type : types)
        filters << QStringLiteral("%1 (*.%2)").arg(type.name, type.suffix);
    QFileDialog* dialog = makeFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(types[0].suffix);
    dialog->selectFile(baseName + '.' + types[0].suffix);
    const auto selectedType = [dialog, filters] {
        return std::max(0, static_cast<int>(filters.indexOf(dialog->selectedNameFilter())));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected,
                     [=] { dialog->setDefaultSuffix(types[selectedType()].suffix); });
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [=] { chosen(dialog->selectedFiles().value(0), selectedType()); });
    present(dialog);
}

void askWhatToOpen(QWidget& parent, const QString& title,
                   const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [=] { chosen(dialog->selectedFiles().value(0)); });
    present(dialog);
}

void askToChoose(QWidget& parent, const QString& question, const std::vector<Choice>& choices) {
    auto* box = new QMessageBox(QMessageBox::Warning, "NQueens Studio", question,
                                QMessageBox::Cancel, &parent);
    box->setTextFormat(Qt::PlainText);
    for (const Choice& choice : choices) {
        QPushButton* button = box->addButton(choice.text, choice.role);
        QObject::connect(button, &QPushButton::clicked, &parent, choice.take, Qt::QueuedConnection);
        if (&choice == choices.data()) box->setDefaultButton(button);
    }
    present(box);
}

void present(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

} // namespace nqueens
