appId: app.riposte
productName: Riposte
copyright: The Riposte contributors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: build/icons/icon.png

directories:
  output: dist
  buildResources: build/icons

files:
  - out/{main,player,preload,renderer}/**
  - LICENSE
  - "!node_modules/better-sqlite3/{deps,src}/**"
  - "!node_modules/node-addon-api/**"

# better-sqlite3 ships a binary for every system, which has to stay outside the archive to be loaded.
npmRebuild: false
asarUnpack: node_modules/better-sqlite3/prebuilds/**
electronLanguages: [en, en-US]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - { ext: riposte, name: Riposte campaign, mimeType: application/x-riposte, role: Editor }
  - { ext: dd2vtt, name: Dungeondraft map, mimeType: application/x-dd2vtt, role: Viewer }
  - { ext: df2vtt, name: DungeonFog map, mimeType: application/x-df2vtt, role: Viewer }
  - { ext: uvtt, name: Universal VTT map, mimeType: application/x-uvtt, role: Viewer }

win:
  target: [nsis, zip]

nsis:
  oneClick: false

mac:
  category: public.app-category.role-playing-games
  target:
    - { target: dmg, arch: [arm64, x64] }

linux:
  category: Game
  executableName: riposte
  maintainer: The Riposte contributors
  target: [AppImage, tar.gz]
