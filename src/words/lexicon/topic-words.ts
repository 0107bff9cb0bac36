/** Words of replies and of the chores around any task. A prompt made of these alone is a follow-up. */
export const ROUTINE_WORDS = {
  en: `yes yeah yep yup sure ok okay alright fine good great nice cool perfect awesome excellent thanks thank thx cheers
    nope nah sorry oh ah hmm hey hi hello wait stop right correct exactly agreed approved lgtm sounds looks works worked
    continue proceed ahead carry keep resume next step finish remaining try retry undo revert option op choice first
    second third last commit committed push pull merge rebase amend squash stage ship git branch main master remote
    origin pr draft open create message description changes run rerun test lint build check verify ci review comments
    address apply implement plan start npm pnpm yarn dev`,
  es: `vale dale bien bueno listo claro perfecto genial gracias hola correcto acuerdo adelante sigue continúa procede
    siguiente paso intenta nuevo vez deshaz revierte opción primera segunda tercera última sube súbelo rama abre
    crea mensaje cambios ejecuta corre prueba pruébalo compila comprueba revisa comentarios aplica empieza commitea pushea`,
  pt: `sim beleza certo ótimo perfeito obrigado valeu olá segue siga prossiga próximo passo tente novamente desfaça opção
    primeira terceira realize suba abra crie mensagem mudanças alterações modificações rode execute testes verifique`,
  ko: `그래 좋아 좋아요 좋습니다 맞아 맞아요 아니 아니요 알겠어 오케이 고마워 감사 안녕 계속 진행 이어서 다음 단계 마저 시도
    취소 되돌려 되돌려줘 옵션 번으로 번째 커밋 푸시 푸쉬 머지 병합 브랜치 올려 올려줘 메시지 변경사항 실행 돌려 돌려줘 돌려봐 테스트
    빌드 확인 리뷰 적용 반영 시작`,
  ja: `了解 大丈夫 続行 継続 再開 ステップ コミット プッシュ マージ ブランチ メッセージ 実行 テスト ビルド 確認 チェック
    レビュー コメント 対応 適用 開始 オプション`,
};

/** Words that any programming task uses. Sharing them does not make two prompts one topic. */
export const GENERAL_WORDS = {
  en: `add fix write update remove delete change edit move rename replace refactor improve clean set put read find look
    see show tell say explain describe list help think know mean guess seem happen give take call handle support work
    fail failure broken break wrong bug error issue problem file folder directory code function method class line name
    value type case project repo app feature task new old current existing different simple small big better best bit
    lot time today idea question reason example possible able following part kind two three unit doc documentation readme
    claude src lib index ts tsx js jsx py md json http https www com
    changelog entry pass success successful complete summary issue actual already clear ready note key full final total
    detail result output expect cover coverage edge regression include ensure provide allow require based proper specific
    approach understand confirm found left run ran wrote written logic version user codebase repository structure architecture overview explore deploy
    install done let theres`,
  es: `añade agrega arregla corrige escribe actualiza elimina borra quita cambia mueve mejora pon lee mira ver
    muestra dime explica ayuda creo parece pasa funciona falla fallo problema archivo fichero carpeta código función
    método clase línea nombre valor tipo caso proyecto aplicación tarea nueva cosa tema pregunta ejemplo parte
    documenta documentación unitarias resumen usuario hecho instala`,
  pt: `adicione corrija escreva atualize remova apague mude altere melhore coloque leia veja mostre explique ajuda acho
    acontece falha erro arquivo pasta função linha nome projeto aplicativo tarefa novo coisa pergunta exemplo possível hoje
    documentação unitários resumo usuário feito instale`,
  ko: `추가 수정 작성 삭제 제거 변경 개선 구현 정리 설명 만들어 만들어줘 고쳐 고쳐줘 바꿔 바꿔줘 알려줘 보여줘 넣어줘 동작 작동
    실패 버그 오류 에러 문제 파일 폴더 코드 함수 이름 프로젝트 기능 작업 내용 부분 방법 문서 질문 새로 새로운 다른 완료 결과 요약 사용자 필요 설치`,
  ja: `追加 修正 作成 削除 変更 更新 改善 実装 説明 動作 失敗 バグ エラー 問題 ファイル フォルダ コード 関数 名前
    プロジェクト 機能 作業 内容 質問 ドキュメント タスク 完了 結果 ユーザー インストール`,
};
