podwright_test(kubeconfig_tests unit . podwright_kube podwright_store)
